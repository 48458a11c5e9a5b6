import { describe, expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { emptyMatrix, pickRows } from "../../../core/matrix.ts";
import { host } from "../../../platform/threads/context.fixture.ts";
import { applyLinear } from "../../../style/learners/linear.ts";
import { expectClose, fitted, noisy, predicted, problems, ranking } from "../problems.fixture.ts";
import { linearSvm } from "./linear-svm.ts";
import peer from "./margins.fixture.json" with { type: "json" };
import { classVotesOf } from "./pairwise-voting.ts";
import { rbfSvm } from "./rbf-svm.ts";

/** For two classes, scikit-learn gives the second's decision alone. */
const byClass = (decisions) => decisions.map((row) => (Array.isArray(row) ? row : [-row, row]));

/** What SVC's decision_function makes of the pairwise votes. */
const decision = ({ votes, confidence }) =>
  votes.length === 2
    ? confidence
    : confidence.map((total, label) => votes[label] + total / (3 * (Math.abs(total) + 1)));

describe.each(Object.keys(problems))("against scikit-learn: %s", (name) => {
  const problem = problems[name];

  test("one-vs-rest decides as LinearSVC", async () => {
    const linear = await fitted(linearSvm, problem, { C: 0.5, tolerance: 1e-4 });
    const expected = byClass(peer.oneVsRest[name]);
    expectClose(
      range(12).map((row) => applyLinear(linear, problem.unseen, row)),
      expected,
      1e-3,
    );
    expect((await linearSvm.predict(linear, problem.unseen, host)).map(ranking)).toEqual(
      expected.map(ranking),
    );
  });

  test.each([
    ["oneVsOne", linearSvm, { scheme: "one-vs-one", C: 0.5, tolerance: 1e-5 }],
    ["radial", rbfSvm, { C: 2, tolerance: 1e-5 }],
  ])("%s decides as SVC", async (key, estimator, settings) => {
    const svms = await fitted(estimator, problem, settings);
    const expected = byClass(peer[key][name]);
    expectClose((await classVotesOf(svms, problem.unseen, host)).map(decision), expected, 1e-3);
    expect((await estimator.predict(svms, problem.unseen, host)).map(ranking)).toEqual(expected.map(ranking));
  });
});

test("a pair's machine is the same whichever block it falls in", async () => {
  // Two classes fill a group, so the third is in another.
  const data = noisy(1200, 6, 3);
  const all = await fitted(rbfSvm, data, { gamma: 0.5 });
  expect([[...all.firsts], [...all.seconds]]).toEqual([
    [0, 0, 1],
    [1, 2, 2],
  ]);
  const rows = range(1200).filter((row) => row % 3 > 0);
  const pair = {
    matrix: pickRows(data.matrix, rows),
    labels: Int32Array.from(rows, (row) => (row % 3) - 1),
    classCount: 2,
  };
  const alone = await fitted(rbfSvm, pair, { gamma: 0.5 });
  expect(alone.intercepts[0]).toBe(all.intercepts[2]);
  expect([...alone.weights.values]).toEqual([...all.weights.values.subarray(all.weights.starts[2])]);
  expect(alone.support.rows).toBeLessThan(rows.length / 2);
});

test("a wider margin gives a higher probability", async () => {
  const rows = await predicted(rbfSvm, problems.binary, { C: 2 });
  expect(ranking(rows.map((row) => row[1]))).toEqual(ranking(peer.radial.binary));
});

test.each([
  [10_002, 2, /10,002 files between them/],
  [70_000, 1000, /70,000 files by 1,000 authors/],
])("one-vs-one refuses %i rows in %i classes", async (rows, classCount, cause) => {
  const labels = Int32Array.from(range(rows), (row) => row % classCount);
  const fit = fitted(rbfSvm, { matrix: emptyMatrix(rows, 1, 0), labels, classCount });
  await expect(fit).rejects.toThrow(cause);
  await expect(fit).rejects.toThrow("linear-svm");
});

test("an unknown scheme gets the valid ones", () => {
  expect(() => fitted(linearSvm, problems.dense, { scheme: "ovo" })).toThrow("one-vs-rest or one-vs-one");
});
