import { mean, range } from "../../core/lists.ts";
import { fromRows, type Matrix } from "../../core/matrix.ts";
import type { Context } from "../../core/runtime.ts";
import { applyLinear } from "../../style/learners/linear.ts";
import { logisticRegression } from "../../style/learners/logistic/logistic.ts";
import { toProbabilities } from "../../style/learners/probabilities.ts";
import { standardise } from "../../style/learners/steps/standardise.ts";
import type { Solution } from "../advice/solution.ts";
import { sizeOf } from "../metrics/standing.ts";
import { CAUSES } from "./causes.ts";
import type { LabelledSolution } from "./examples.ts";
import type { Criteria } from "./labels.ts";
import type { FittedLabels } from "./schema.ts";

/** The number of columns, before any that an encoder adds. */
export const COLUMN_COUNT: number = 11;

/** Saved recommenders rely on these columns: changing them takes a new format version. */
function rowOf(solution: Solution, criteria: Criteria): number[] {
  const { measures, functions, extra = [] } = solution;
  const figures = criteria.figures(solution);
  const { n1, n2, cognitive, nesting } = measures;
  const counts = [
    ...CAUSES.map((cause) => figures[cause]),
    n1,
    n2,
    sizeOf(measures),
    cognitive,
    nesting,
    functions,
  ];
  return [...counts.map((count) => Math.log1p(count)), ...extra];
}

function matrixOf(solutions: readonly Solution[], criteria: Criteria, columns?: number): Matrix {
  return fromRows(
    solutions.map((solution) => rowOf(solution, criteria)),
    columns,
  );
}

/** One logistic regression for each label. */
export async function fitLabels(
  examples: readonly LabelledSolution[],
  criteria: Criteria,
  context: Context,
): Promise<FittedLabels> {
  const raw = matrixOf(
    examples.map(({ solution }) => solution),
    criteria,
  );
  const columns = CAUSES.map((_, at) => Int32Array.from(examples, ({ labels }) => labels[at]!));
  const scales = await standardise.fit({ matrix: raw, labels: columns[0]!, classCount: 2 }, {}, 0, context);
  const matrix = standardise.apply(scales, raw);
  const fits = columns.map(async (labels) => {
    const share = mean([...labels]);
    if (share === 0 || share === 1) return { share };
    const { weights } = await logisticRegression.fit(
      { matrix, labels, classCount: 2 },
      logisticRegression.defaults,
      0,
      context,
    );
    return { share, weights: [...weights] };
  });
  return {
    centres: [...scales.centres],
    deviations: [...scales.deviations],
    labels: await Promise.all(fits),
  };
}

/**
 * Most files have most labels, so a cut at one half would give every file the same answer. A label is given where
 * it is likelier than it is among all files, which weighs both kinds of mistake alike.
 */
export function predictLabels(
  fitted: FittedLabels,
  solutions: readonly Solution[],
  criteria: Criteria,
): number[][] {
  const scales = {
    centres: Float32Array.from(fitted.centres),
    deviations: Float32Array.from(fitted.deviations),
  };
  const matrix = standardise.apply(scales, matrixOf(solutions, criteria, fitted.centres.length));
  const predictors = fitted.labels.map(({ share, weights }) => {
    if (!weights) return (): number => share;
    const linear = { inputs: fitted.centres.length, outputs: 2, weights: Float32Array.from(weights) };
    return (row: number): number => Number(toProbabilities(applyLinear(linear, matrix, row))[1]! > share);
  });
  return range(solutions.length).map((row) => predictors.map((predict) => predict(row)));
}
