import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { denseRow, fromRows, pickRows } from "../../../core/matrix.ts";
import { configure } from "../../../core/part.ts";
import { dot } from "../../../core/vectors.ts";
import { decodeContainer, encodeContainer } from "../../../platform/store/container.ts";
import { context } from "../../../platform/threads/context.fixture.ts";
import { stepNamed, steps } from "./steps.ts";

const peer = JSON.parse(readFileSync(new URL("steps.fixture.json", import.meta.url), "utf8"));
const dense = (matrix) => range(matrix.rows).map((row) => [...denseRow(matrix, row)]);
const near = (rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 5)));

function fit(step, matrix, settings = step.defaults) {
  const labels = Int32Array.from(range(matrix.rows), (row) => row % 2);
  return step.fit({ matrix, labels, classCount: 2 }, settings, 1, context);
}

async function through(name, training, unseen = training, settings = undefined) {
  const step = stepNamed(name);
  return dense(step.apply(await fit(step, fromRows(training), settings), fromRows(unseen)));
}

const tables = fc.nat(6).chain((width) =>
  fc.array(fc.array(fc.constantFrom(0, 0, 1, -2, 0.1, 1e6), { minLength: width, maxLength: width }), {
    minLength: 2,
  }),
);

describe.each(steps)("$name", (step) => {
  test("keeps the rows, names each column once, and gives a row the same after saving and alone", () =>
    fc.assert(
      fc.asyncProperty(tables, async (rows) => {
        const matrix = fromRows(rows);
        const state = await fit(step, matrix);
        const result = step.apply(state, matrix);
        const before = range(matrix.columns).map((column) => ({ name: `c${column}`, category: "test" }));
        expect(result.rows).toBe(rows.length);
        expect(new Set(step.columns(state, before).map(({ name }) => name)).size).toBe(result.columns);
        for (const part of Object.values(state))
          if (ArrayBuffer.isView(part)) expect(part.every(Number.isFinite)).toBe(true);
        const loaded = decodeContainer(encodeContainer(1, state));
        expect(dense(step.apply(loaded, pickRows(matrix, [1])))).toEqual([dense(result)[1]]);
        expect(await fit(step, matrix)).toEqual(state);
        expect(matrix).toEqual(fromRows(rows));
      }),
      { numRuns: 50 },
    ));

  test("leaves a wide sparse matrix sparse", async () => {
    const matrix = fromRows(
      range(100).map((row) => range(2000).map((column) => Number(column % 100 === row))),
    );
    expect(step.apply(await fit(step, matrix), matrix).values.length).toBeLessThanOrEqual(2000);
  });
});

test.each(Object.keys(peer.expected))("%s agrees with NumPy and scikit-learn", async (name) => {
  expect(await through(name, peer.training, peer.unseen, { rank: peer.rank })).toEqual(
    near(peer.expected[name]),
  );
});

test.each([
  ["drop-constant", [5]],
  ["standardise", [0, 4, 0]],
  ["min-max", [0, 1, 0]],
])("%s ignores what was constant in training", async (name, expected) => {
  const training = [0, 2].map((value) => [0.1, value, 0]);
  expect(await through(name, training, [[9, 5, 9]])).toEqual([expected]);
});

test("unit-length divides each row by its length, and leaves an empty one", async () => {
  expect(
    await through("unit-length", [
      [3, -4],
      [0, 0],
    ]),
  ).toEqual(
    near([
      [0.6, -0.8],
      [0, 0],
    ]),
  );
});

test.each([
  ["a low rank", range(50).map((row) => [row, 1, row + 1, 0]), 2],
  ["equal singular values", range(50).map((row) => range(50).map((column) => Number(row === column))), 4],
])("svd gives orthonormal columns, then zeros, for %s", async (_, rows, found) => {
  const result = await through("svd", rows, rows, { rank: 4 });
  const columns = range(4).map((column) => result.map((row) => row[column]));
  expect(columns.map((left) => columns.map((right) => dot(left, right)))).toEqual(
    near(range(4).map((left) => range(4).map((right) => Number(left === right && left < found)))),
  );
});

test.each([0, 1.5, 301])("svd refuses a rank of %d", (rank) => {
  expect(() => configure(stepNamed("svd"), { rank })).toThrow(/whole number from 1 to 300/);
});
