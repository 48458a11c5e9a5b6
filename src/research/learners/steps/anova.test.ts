import { expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { fromRows } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import { context } from "../../../platform/threads/context.fixture.ts";
import { anovaF, rankByAnova } from "./anova.ts";
import { anovaSweep, sizesToTry } from "./anova-sweep.ts";

const dataset = (rows, labels) => ({
  matrix: fromRows(rows),
  labels: Int32Array.from(labels),
  classCount: new Set(labels).size,
});

test("F is the ratio of the mean squares, and a constant column is not ranked", () => {
  // Class means 1, 4 and 7 about 4: between, 36 ÷ 2; within, (2 + 2 + 8) ÷ 3.
  const labels = [0, 0, 1, 1, 2, 2];
  const data = dataset(
    [0, 2, 3, 5, 5, 9].map((value, row) => [value, 0.1, labels[row], row % 2]),
    labels,
  );
  expect([...anovaF(data)]).toEqual([expect.closeTo(4.5), Number.NaN, Infinity, expect.closeTo(0)]);
  expect(rankByAnova(data)).toEqual([2, 0, 3]);
});

test.each([
  [100, 1000, 12, [95, 90, 85, 80, 75, 70, 65, 60, 55, 50, 45, 40]],
  [100, 48, 12, [48, 45, 40]],
  [20, 1000, 0, range(12).map((at) => 19 - at)],
  [100, 0, 12, [0]],
])("%d rows and %d columns, in %d sizes", (rows, columns, sizes, expected) => {
  expect(sizesToTry(rows, columns, { ...anovaSweep.defaults, sizes })).toEqual(expected);
});

const random = new Random(1, "test");
const labels = range(60).map((row) => row % 2);

test("of sizes that do equally well, the larger is kept", async () => {
  const rows = labels.map((label) => range(80).map(() => 5 * label + random.fraction()));
  const settings = { ...anovaSweep.defaults, trees: 5 };
  expect((await anovaSweep.fit(dataset(rows, labels), settings, 1, context)).kept).toHaveLength(57);
});

test("a smaller size wins where the other columns are noise", async () => {
  const rows = labels.map((label) => range(80).map((column) => (column === 7 ? label : random.fraction())));
  const settings = { from: 0.01, to: 1, sizes: 2, folds: 5, trees: 1 };
  expect([...(await anovaSweep.fit(dataset(rows, labels), settings, 1, context)).kept]).toEqual([7]);
});
