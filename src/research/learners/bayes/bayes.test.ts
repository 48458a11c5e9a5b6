import { expect, test } from "vitest";
import { emptyMatrix, fromRows } from "../../../core/matrix.ts";
import { expectClose, fitted, predicted, problems, ranking } from "../problems.fixture.ts";
import peer from "./bayes.fixture.json" with { type: "json" };
import { gaussianBayes } from "./gaussian.ts";
import { multinomialBayes } from "./multinomial.ts";

/** Each class's log likelihood behind the best, as it counts: in full up to 5, and then by its logarithm. */
const damped = (row) =>
  row.map((value) => Math.max(...row) - value).map((lag) => (lag > 5 ? 5 + Math.log(lag - 4) : lag));
const lags = (row) => Array.from(row, (chance) => Math.log(Math.max(...row) / chance));

test.each(Object.keys(problems))("Gaussian likelihoods are scikit-learn's: %s", async (name) => {
  expectClose(
    (await predicted(gaussianBayes, problems[name])).map(lags),
    peer.gaussian[name].map(damped),
    1e-4,
  );
});

test("multinomial likelihoods are scikit-learn's", async () => {
  const rows = await predicted(multinomialBayes, problems.sparse, { smoothing: 0.5 });
  expectClose(rows.map(lags), peer.multinomial.sparse.map(damped), 1e-4);
});

test("classes that are millions of nats behind keep their order", async () => {
  const matrix = fromRows([[1], [30], [2], [10]]);
  const data = { matrix, labels: Int32Array.of(0, 1, 2, 3), classCount: 4, unseen: fromRows([[9]]) };
  const [row] = await predicted(gaussianBayes, data);
  expect(ranking(row)).toEqual([3, 2, 0, 1]);
});

test("a constant column changes nothing, however large", async () => {
  const withColumn = (value) => ({
    matrix: fromRows([1, 2, 3, 5].map((cell) => [cell, value])),
    labels: Int32Array.of(0, 0, 1, 1),
    classCount: 2,
    unseen: fromRows([[2.5, value]]),
  });
  expect(await predicted(gaussianBayes, withColumn(1e9))).toEqual(
    await predicted(gaussianBayes, withColumn(0)),
  );
});

test("negative counts are refused", async () => {
  await expect(fitted(multinomialBayes, problems.dense)).rejects.toThrow(/negative.\n.*gaussian-bayes/);
});

test.each([gaussianBayes, multinomialBayes])("$name refuses too many weights", async (estimator) => {
  const data = { ...problems.dense, matrix: emptyMatrix(70, 2 ** 26, 0) };
  await expect(fitted(estimator, data)).rejects.toThrow(/268,435,456 weights.*\n.*knn/);
});
