import { expect, onTestFinished, test } from "vitest";
import { mean, range, sum } from "../../../core/lists.ts";
import { denseRow, emptyMatrix } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import { context, host } from "../../../platform/threads/context.fixture.ts";
import { ThreadPool } from "../../../platform/threads/pool.ts";
import { loadWeights, unload } from "../../../style/learners/logistic/layer.ts";
import { fitLogisticTask, logisticRegression } from "../../../style/learners/logistic/logistic.ts";
import { shardsOf } from "../../../style/learners/logistic/logistic-loss.ts";
import { addCrossEntropy, openNetwork } from "../../../style/learners/logistic/network.ts";
import { expectClose, fitted, noisy, predicted, problems } from "../problems.fixture.ts";
import peer from "./networks.fixture.json" with { type: "json" };
import { multilayerPerceptron } from "./perceptron.ts";

test.each(Object.keys(problems))(
  "logistic regression converges to scikit-learn's result: %s",
  async (name) => {
    expectClose(await predicted(logisticRegression, problems[name], { C: 0.5 }), peer.converged[name], 2e-3);
  },
);

test.each(["dense", "sparse"])(
  "logistic regression stopped early is where scikit-learn is: %s",
  async (name) => {
    const rows = await predicted(logisticRegression, problems[name], { iterations: 4 });
    expectClose(rows, peer.afterFourIterations[name], 1e-4);
  },
);

test("logistic regression in shards has the weights of one piece, and the same on any threads", async () => {
  const data = noisy(3100, 500, 250);
  const settings = { ...logisticRegression.defaults, iterations: 2 };
  expect(shardsOf(data)).toHaveLength(2);
  const inline = await fitted(logisticRegression, data, settings);
  const whole = await fitLogisticTask.run({ data, settings }, host);
  expect(inline.weights.every((weight, at) => Math.abs(weight - whole.weights[at]) < 1e-3)).toBe(true);
  const runner = new ThreadPool(2);
  onTestFinished(() => runner.close());
  const threaded = await fitted(logisticRegression, data, settings, 1, { ...context, runner });
  expect(threaded.weights.every((weight, at) => weight === inline.weights[at])).toBe(true);
});

test.each(peer.perceptrons)(
  "a perceptron's mean probabilities are scikit-learn's: $hidden",
  async (expected) => {
    const settings = { hidden: expected.hidden, batchSize: 32 };
    const runs = await Promise.all(
      range(10).map((seed) => predicted(multilayerPerceptron, problems.dense, settings, seed)),
    );
    const gaps = expected.mean.flatMap((row, at) =>
      row.map((chance, label) => Math.abs(chance - mean(runs.map((run) => run[at][label])))),
    );
    expect(mean(gaps)).toBeLessThan(0.025);
  },
);

test("a network's loss is the plain formula's, and its gradient is that loss's slope", async () => {
  const { matrix, labels } = noisy(9, 7, 5);
  const rows = [4, 5, 6, 0, 8];
  const random = new Random(1, "test");
  const network = await openNetwork(matrix, { sizes: [40, 33, 5], batchSize: 6, moments: 0 }, host);
  const weights = network.layers.map(({ inputs, outputs }) =>
    range((inputs + 1) * outputs).map(() => Math.fround(random.fraction() - 0.5)),
  );
  const logits = (row) =>
    network.layers.reduce(
      (below, { outputs }, depth) =>
        range(outputs).map((output) =>
          sum(
            below
              .concat(1)
              .map((cell, input) => Math.max(cell, 0) * weights[depth][input * outputs + output]),
          ),
        ),
      [...denseRow(matrix, row)],
    );
  const loss = () =>
    sum(rows.map((row) => Math.log(sum(logits(row).map(Math.exp))) - logits(row)[labels[row]]));
  for (const [depth, layer] of network.layers.entries())
    loadWeights(layer, Float32Array.from(weights[depth]));
  expect(addCrossEntropy(network, rows, labels)).toBeCloseTo(loss(), 4);
  for (const [depth, layer] of network.layers.entries()) {
    const gradient = new Float32Array(weights[depth].length);
    unload(layer, layer.gradient, gradient);
    for (const cell of [...range(20).map(() => random.below(gradient.length)), gradient.length - 1]) {
      const before = loss();
      weights[depth][cell] += 1e-7;
      expect(gradient[cell]).toBeCloseTo((loss() - before) / 1e-7, 3);
    }
  }
});

test.each([logisticRegression, multilayerPerceptron])("$name refuses too many weights", async (estimator) => {
  const data = { ...problems.dense, matrix: emptyMatrix(70, 5_000_000, 0) };
  await expect(fitted(estimator, data)).rejects.toThrow(/weights.*the limit is.*\n.*knn/);
});
