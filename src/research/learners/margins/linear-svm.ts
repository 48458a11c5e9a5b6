import { range } from "../../../core/lists.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { applyLinear, checkWeights, type Linear } from "../../../style/learners/linear.ts";
import { fromMargins } from "./margin-probabilities.ts";
import { fitOneVsOne, type PairwiseSvms } from "./one-vs-one.ts";
import { fitOneVsRest } from "./one-vs-rest.ts";
import { predictOneVsOne } from "./pairwise-voting.ts";

type LinearSvmSettings = {
  readonly C: number;
  /**
   * One-vs-rest is scikit-learn's LinearSVC, with the squared hinge loss. One-vs-one is its SVC, with the hinge
   * loss.
   */
  readonly scheme: "one-vs-rest" | "one-vs-one";
  readonly tolerance: number;
  /** The most passes over the rows, in one-vs-rest. */
  readonly iterations: number;
};

export const linearSvm: Estimator<LinearSvmSettings, Linear | PairwiseSvms> = {
  name: "linear-svm",
  summary: "A linear support vector machine, one author against the rest or in pairs",
  defaults: { C: 1, scheme: "one-vs-rest", tolerance: 1e-4, iterations: 1000 },
  needs: "like-scales",
  objection({ C, scheme, tolerance, iterations }): string | undefined {
    if (scheme !== "one-vs-rest" && scheme !== "one-vs-one")
      return "scheme must be one-vs-rest or one-vs-one";
    return C > 0 && tolerance > 0 && iterations > 0
      ? undefined
      : "C, tolerance and iterations must be above 0";
  },
  async fit(data, settings, seed, context): Promise<Linear | PairwiseSvms> {
    if (settings.scheme === "one-vs-one") return fitOneVsOne(data, { ...settings, gamma: null }, context);
    checkWeights(linearSvm.name, data);
    return fitOneVsRest(data, settings, seed, context);
  },
  async predict(state, matrix, host): Promise<Float32Array[]> {
    if ("support" in state) return predictOneVsOne(state, matrix, host);
    return range(matrix.rows).map((row) => fromMargins(applyLinear(state, matrix, row)));
  },
};
