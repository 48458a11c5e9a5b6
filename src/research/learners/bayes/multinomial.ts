import type { Dataset } from "../../../core/dataset.ts";
import { InputError } from "../../../core/errors.ts";
import { indicesByValue, range, sum } from "../../../core/lists.ts";
import { forEachCell } from "../../../core/matrix.ts";
import type { Task } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { applyLinear, checkWeights, emptyLinear, type Linear } from "../../../style/learners/linear.ts";
import { posterior } from "./posterior.ts";

type MultinomialSettings = {
  /** Added to every count: scikit-learn's alpha. */
  readonly smoothing: number;
};

export const fitMultinomialsTask: Task<Dataset & MultinomialSettings, Linear> = {
  name: "fit-multinomials",
  async run({ matrix, labels, classCount, smoothing }): Promise<Linear> {
    if (matrix.values.some((value) => value < 0)) {
      throw new InputError([
        "multinomial-bayes takes counts, but some features are negative.",
        "Put the step min-max before it, or use the learner gaussian-bayes.",
      ]);
    }
    const linear = emptyLinear(matrix.columns, classCount);
    for (const [label, rows] of indicesByValue(labels)) {
      const counts = new Float64Array(matrix.columns).fill(smoothing);
      for (const row of rows) {
        forEachCell(matrix, row, (column, value) => {
          counts[column]! += value;
        });
      }
      const total = sum(counts);
      for (let column = 0; column < matrix.columns; column++) {
        linear.weights[column * classCount + label] = Math.log(counts[column]! / total);
      }
      linear.weights[matrix.columns * classCount + label] = Math.log(rows.length / matrix.rows);
    }
    return linear;
  },
};

export const multinomialBayes: Estimator<MultinomialSettings, Linear> = {
  name: "multinomial-bayes",
  summary: "Naive Bayes for counts",
  defaults: { smoothing: 1 },
  needs: "no-negatives",
  objection: ({ smoothing }) => (smoothing > 0 ? undefined : "smoothing must be above 0"),
  async fit(data, settings, _, { runner }): Promise<Linear> {
    checkWeights(multinomialBayes.name, data);
    return runner.run(fitMultinomialsTask, { ...data, ...settings });
  },
  predict: async (linear, matrix) =>
    range(matrix.rows).map((row) => posterior(applyLinear(linear, matrix, row))),
};
