import type { Matrix } from "../../../core/matrix.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { fitOneVsOne, type PairwiseSvms } from "./one-vs-one.ts";
import { predictOneVsOne } from "./pairwise-voting.ts";

type RbfSvmSettings = {
  readonly C: number;
  /** 0 stands for 1 ÷ (columns × the variance of all cells). */
  readonly gamma: number;
  readonly tolerance: number;
};

function gammaFor({ rows, columns, values }: Matrix): number {
  const cells = rows * columns;
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at]!;
  const mean = total / cells;
  let squares = (cells - values.length) * mean * mean;
  for (let at = 0; at < values.length; at++) squares += (values[at]! - mean) ** 2;
  return squares > 0 ? rows / squares : 1;
}

export const rbfSvm: Estimator<RbfSvmSettings, PairwiseSvms> = {
  name: "rbf-svm",
  summary: "A support vector machine with a radial kernel, for each pair of authors",
  defaults: { C: 1, gamma: 0, tolerance: 1e-3 },
  needs: "like-scales",
  objection: ({ C, tolerance }) => (C > 0 && tolerance > 0 ? undefined : "C and tolerance must be above 0"),
  fit: (data, settings, _, context) =>
    fitOneVsOne(data, { ...settings, gamma: settings.gamma || gammaFor(data.matrix) }, context),
  predict: predictOneVsOne,
};
