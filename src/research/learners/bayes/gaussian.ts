import type { Dataset } from "../../../core/dataset.ts";
import { indicesByValue, range } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import { shared, type Task } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { checkWeights } from "../../../style/learners/linear.ts";
import { posterior } from "./posterior.ts";

type GaussianSettings = {
  /** This share of the largest variance of any column is added to every variance. */
  readonly smoothing: number;
};

/** `means` and `inverseDeviations` have a row for each column, with a cell for each class. */
type Gaussians = {
  readonly means: Float32Array;
  readonly inverseDeviations: Float32Array;
  /** Each class's log prior plus the log likelihood of a row of zeros, so that a row costs only its other cells. */
  readonly ofZeros: readonly number[];
};

/** One over its square root still fits in a float. */
const LEAST_VARIANCE = 1e-60;

function moments(
  { columns, starts, indices, values }: Matrix,
  rows: readonly number[],
): { means: Float64Array; variances: Float64Array } {
  const means = new Float64Array(columns);
  const variances = new Float64Array(columns);
  const zeros = new Int32Array(columns).fill(rows.length);
  for (const row of rows) {
    for (let at = starts[row]!; at < starts[row + 1]!; at++) {
      means[indices[at]!]! += values[at]!;
      zeros[indices[at]!]!--;
    }
  }
  for (let column = 0; column < columns; column++) {
    means[column]! /= rows.length;
    variances[column] = (zeros[column]! * means[column]! ** 2) / rows.length;
  }
  for (const row of rows) {
    for (let at = starts[row]!; at < starts[row + 1]!; at++) {
      const gap = values[at]! - means[indices[at]!]!;
      variances[indices[at]!]! += (gap * gap) / rows.length;
    }
  }
  return { means, variances };
}

export const fitGaussiansTask: Task<Dataset & GaussianSettings, Gaussians> = {
  name: "fit-gaussians",
  async run({ matrix, labels, classCount, smoothing }): Promise<Gaussians> {
    const overall = moments(matrix, range(matrix.rows)).variances;
    const widest = overall.reduce((a, b) => Math.max(a, b), 0);
    const added = Math.max(smoothing * widest, LEAST_VARIANCE);
    const means = shared(Float32Array, matrix.columns * classCount);
    const inverseDeviations = shared(Float32Array, means.length);
    const members = indicesByValue(labels);
    const ofZeros = range(classCount).map((label) => {
      const rows = members.get(label)!;
      const own = moments(matrix, rows);
      let total = Math.log(rows.length / matrix.rows);
      for (let column = 0, cell = label; column < matrix.columns; column++, cell += classCount) {
        // A constant column says the same of every class, and its huge terms would drown the others.
        if (overall[column] === 0) continue;
        means[cell] = own.means[column]!;
        inverseDeviations[cell] = 1 / Math.sqrt(own.variances[column]! + added);
        total += Math.log(inverseDeviations[cell]!) - (means[cell]! * inverseDeviations[cell]!) ** 2 / 2;
      }
      return total;
    });
    return { means, inverseDeviations, ofZeros };
  },
};

function logLikelihoods(
  { means, inverseDeviations, ofZeros }: Gaussians,
  { starts, indices, values }: Matrix,
  row: number,
): Float64Array {
  const totals = new Float64Array(ofZeros);
  for (let at = starts[row]!; at < starts[row + 1]!; at++) {
    const value = values[at]!;
    const first = indices[at]! * totals.length;
    for (let label = 0; label < totals.length; label++) {
      const inverse = inverseDeviations[first + label]!;
      totals[label]! += value * (means[first + label]! - value / 2) * inverse * inverse;
    }
  }
  return totals;
}

export const gaussianBayes: Estimator<GaussianSettings, Gaussians> = {
  name: "gaussian-bayes",
  summary: "Naive Bayes with a normal distribution for each feature and author",
  defaults: { smoothing: 1e-9 },
  objection: ({ smoothing }) => (smoothing > 0 ? undefined : "smoothing must be above 0"),
  async fit(data, settings, _, { runner }): Promise<Gaussians> {
    checkWeights(gaussianBayes.name, data);
    return runner.run(fitGaussiansTask, { ...data, ...settings });
  },
  predict: async (state, matrix) =>
    range(matrix.rows).map((row) => posterior(logLikelihoods(state, matrix, row))),
};
