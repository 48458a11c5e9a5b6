import { expect } from "vitest";
import { range } from "../../core/lists.ts";
import { buildMatrix, fromRows } from "../../core/matrix.ts";
import { configure } from "../../core/part.ts";
import { Random } from "../../core/random.ts";
import { context, host } from "../../platform/threads/context.fixture.ts";
import written from "./problems.fixture.json" with { type: "json" };

/** The matrices that scikit-learn was given by bench/peers/learners_fixtures.py. */
export const problems = Object.fromEntries(
  Object.entries(written.problems).map(([name, { rows, labels, unseen }]) => [
    name,
    {
      matrix: fromRows(rows),
      labels: Int32Array.from(labels),
      classCount: new Set(labels).size,
      unseen: fromRows(unseen),
    },
  ]),
);

/** Half full of noise, with each class a little higher in columns of its own. */
export function noisy(rows, columns, classCount, seed = 1) {
  const random = new Random(seed, "test");
  const matrix = buildMatrix(rows, columns, (row, set) => {
    for (const column of range(columns)) {
      set(column, Math.max(0, 2 * random.fraction() - 1) + Number(column % classCount === row % classCount));
    }
  });
  return { matrix, labels: Int32Array.from(range(rows), (row) => row % classCount), classCount };
}

export function fitted(estimator, data, settings = {}, seed = 1, using = context) {
  return estimator.fit(data, configure(estimator, settings).settings, seed, using);
}

export async function predicted(estimator, problem, settings = {}, seed = 1) {
  return estimator.predict(await fitted(estimator, problem, settings, seed), problem.unseen, host);
}

export function expectClose(actual, expected, tolerance) {
  expect(actual.map((row) => row.length)).toEqual(expected.map((row) => row.length));
  const gaps = actual.flatMap((row, at) =>
    Array.from(row, (value, cell) => Math.abs(value - expected[at][cell])),
  );
  expect(Math.max(...gaps)).toBeLessThan(tolerance);
}

export const ranking = (row) => range(row.length).sort((a, b) => row[b] - row[a]);
