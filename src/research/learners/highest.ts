import { InputError } from "../../core/errors.ts";
import { mean, range, sum } from "../../core/lists.ts";
import { denseRow } from "../../core/matrix.ts";
import type { Settings } from "../../core/part.ts";
import { standardDeviation } from "../../core/statistics.ts";
import type { Estimator } from "../../style/learners/estimator.ts";

/** Standardised first, so that the scores' unit does not matter. */
function softmax(scores: readonly number[]): Float32Array {
  const [centre, spread] = [mean(scores), standardDeviation(scores) || 1];
  const weights = scores.map((score) => Math.exp((score - centre) / spread));
  const total = sum(weights);
  return new Float32Array(weights.map((weight) => weight / total));
}

/** For features that are already scores: column `i` is the score of class `i`. */
export const highestColumn: Estimator<Settings, null> = {
  name: "highest",
  summary: "Learns nothing: names the author whose column is highest",
  defaults: {},
  async fit({ matrix, classCount }) {
    if (matrix.columns === classCount) return null;
    throw new InputError([
      `The learner "highest" needs one column for each of the ${classCount} authors, and these features have ${matrix.columns}.`,
      "Use it with scap-profiles alone, or choose another learner.",
    ]);
  },
  predict: async (_, matrix) => range(matrix.rows).map((row) => softmax(Array.from(denseRow(matrix, row)))),
};
