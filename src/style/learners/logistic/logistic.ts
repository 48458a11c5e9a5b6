import type { Dataset } from "../../../core/dataset.ts";
import { range } from "../../../core/lists.ts";
import type { Advance, Task } from "../../../core/runtime.ts";
import type { Estimator } from "../estimator.ts";
import { applyLinear, checkWeights, emptyLinear, type Linear } from "../linear.ts";
import { toProbabilities } from "../probabilities.ts";
import { minimise, type Objective, type Stopping } from "./lbfgs.ts";
import { shardLoss, shardsOf, threadedLoss } from "./logistic-loss.ts";

type LogisticSettings = Stopping & { readonly C: number };

/** L-BFGS and the shards hold some 40 floats for each: 2.5 GB. */
const MOST_WEIGHTS: number = 2 ** 24;

async function regress(
  { matrix, classCount }: Dataset,
  loss: Objective,
  settings: LogisticSettings,
  advance: Advance,
): Promise<Linear> {
  // Two classes have one set of weights in scikit-learn. Here each has half of it, and so half the squares in all.
  const penalty = (classCount === 2 ? 2 : 1) / settings.C;
  const penalised = matrix.columns * classCount;
  const meanLoss: Objective = async (weights, gradient) => {
    const total = await loss(weights, gradient);
    let squares = 0;
    for (let cell = 0; cell < weights.length; cell++) {
      const weight = cell < penalised ? weights[cell]! : 0;
      squares += weight * weight;
      gradient[cell] = (gradient[cell]! + penalty * weight) / matrix.rows;
    }
    return (total + (penalty * squares) / 2) / matrix.rows;
  };
  const linear = emptyLinear(matrix.columns, classCount);
  await minimise(meanLoss, linear.weights, settings, advance);
  return linear;
}

/** A whole fit that is too small to share out. */
export const fitLogisticTask: Task<{ data: Dataset; settings: LogisticSettings }, Linear> = {
  name: "fit-logistic",
  run: async ({ data, settings }, host) =>
    regress(data, await shardLoss(data, [0, data.matrix.rows], host), settings, host.advance),
};

export const logisticRegression: Estimator<LogisticSettings, Linear> = {
  name: "logistic",
  summary: "Multinomial logistic regression with an L2 penalty",
  defaults: { C: 1, iterations: 100, tolerance: 1e-4 },
  needs: "like-scales",
  objection: ({ C, iterations }) =>
    C > 0 && iterations > 0 ? undefined : "C and iterations must be above 0",
  async fit(data, settings, _, { runner, progress }): Promise<Linear> {
    checkWeights(logisticRegression.name, data, MOST_WEIGHTS);
    const shards = shardsOf(data);
    const advance = progress("Training", settings.iterations);
    if (shards.length === 1) return runner.run(fitLogisticTask, { data, settings }, advance);
    return regress(data, threadedLoss(data, shards, runner), settings, advance);
  },
  predict: async (linear, matrix) =>
    range(matrix.rows).map((row) => toProbabilities(applyLinear(linear, matrix, row))),
};
