import { describe, expect, test } from "vitest";
import { range, sum } from "../../core/lists.ts";
import { fromRows, pickRows } from "../../core/matrix.ts";
import { Random } from "../../core/random.ts";
import { largest } from "../../core/vectors.ts";
import { decodeContainer, encodeContainer } from "../../platform/store/container.ts";
import { context, host } from "../../platform/threads/context.fixture.ts";
import { estimators } from "./estimators.ts";

/** Each class is high in three columns of its own. Other cells are noise, or zero in sparse data. */
function separable(seed, rowsEach, { classCount = 4, density = 1 } = {}) {
  const random = new Random(seed, "test");
  const labels = Int32Array.from(range(classCount * rowsEach), (row) => row % classCount);
  const cell = (label, column) =>
    column < 3 * classCount && column % classCount === label
      ? 2 + random.fraction()
      : random.fraction() * Number(random.fraction() < density);
  const matrix = fromRows([...labels].map((label) => range(20).map((column) => cell(label, column))));
  return { matrix, labels, classCount };
}

describe.each(estimators)("$name", (estimator) => {
  // The matcher's layers are narrower, for time.
  const settings = {
    ...estimator.defaults,
    ...(estimator.name === "matcher" && { hidden: [64], units: 32, rate: 0.01 }),
  };
  const fit = (data, seed = 1, using = context) => estimator.fit(data, settings, seed, using);
  const stored = (state) => encodeContainer(1, state);

  test.each([{}, { density: 0.4 }, { classCount: 2 }])("separates separable data: %o", async (shape) => {
    const unseen = separable(2, 5, shape);
    const rows = await estimator.predict(await fit(separable(1, 30, shape)), unseen.matrix, host);
    expect(rows.map((row) => largest(row, 1)[0])).toEqual([...unseen.labels]);
    for (const row of rows) expect(sum(row)).toBeCloseTo(1, 4);
  });

  test("gives the same state for the same seed, on any number of threads", async () => {
    const wide = { ...context, runner: { ...context.runner, threads: 5 } };
    expect(stored(await fit(separable(1, 10), 7)).equals(stored(await fit(separable(1, 10), 7, wide)))).toBe(
      true,
    );
  });

  test("predicts alike after saving and loading, and whatever else is in the batch", async () => {
    const [state, { matrix }] = [await fit(separable(1, 10)), separable(2, 5)];
    const [, expected] = await estimator.predict(state, matrix, host);
    expect(await estimator.predict(decodeContainer(stored(state)), pickRows(matrix, [1]), host)).toEqual([
      expected,
    ]);
  });

  test.each([
    ["one row a class", separable(1, 1)],
    ["only zeros", { ...separable(1, 2), matrix: fromRows(range(8).map(() => range(20).fill(0))) }],
    ["no columns", { ...separable(1, 2), matrix: fromRows(range(8).map(() => [])) }],
  ])("gives probabilities with %s", async (_, data) => {
    const empty = fromRows([range(data.matrix.columns).fill(0)]);
    const state = await fit(data);
    for (const matrix of [data.matrix, empty]) {
      for (const row of await estimator.predict(state, matrix, host)) {
        expect(row).toHaveLength(4);
        expect(Math.min(...row)).toBeGreaterThanOrEqual(0);
        expect(sum(row)).toBeCloseTo(1, 4);
      }
    }
  });

  test("leaves its data as it was", async () => {
    const data = separable(1, 10);
    await fit(data);
    expect(data).toEqual(separable(1, 10));
  });
});
