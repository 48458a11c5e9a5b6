import { Matrix, solve } from "ml-matrix";
import { mean, range } from "../../core/lists.ts";
import { standardDeviation } from "../../core/statistics.ts";
import { dot } from "../../core/vectors.ts";
import { type LogisticModel, sigmoid } from "./logistic-model.ts";

type Rows = readonly (readonly number[])[];

/** A normal prior on the standardised weights. It keeps a few cleanly separated trials from claiming certainty. */
const RIDGE = 0.3;
const MOST_STEPS = 50;

/**
 * Logistic regression by Newton's method. Both classes weigh the same whatever their sizes, so the output is
 * a log likelihood ratio of `positives` against `negatives`. `priorFactor` tightens the prior of an input by a factor.
 */
export function fitLogistic(
  positives: Rows,
  negatives: Rows,
  priorFactor: (input: number) => number = () => 1,
): LogisticModel {
  const all = [...positives, ...negatives];
  const columns = range(all[0]!.length);
  const means = columns.map((column) => mean(all.map((row) => row[column]!)));
  const spreads = columns.map((column) => {
    const spread = standardDeviation(all.map((row) => row[column]!));
    return spread > 1e-9 ? spread : 1;
  });
  const rows = all.map((row) => [
    ...row.map((value, column) => (value - means[column]!) / spreads[column]!),
    1,
  ]);
  const smaller = Math.min(positives.length, negatives.length);
  const size = columns.length + 1;

  const ridges = [...columns.map((column) => RIDGE * priorFactor(column)), RIDGE];
  let weights: number[] = new Array(size).fill(0);
  for (let step = 0; step < MOST_STEPS; step++) {
    const gradient = weights.map((weight, i) => ridges[i]! * weight);
    const hessian = range(size).map((i) => range(size).map((j): number => (i === j ? ridges[i]! : 0)));
    for (const [index, row] of rows.entries()) {
      const positive = index < positives.length;
      const weight = smaller / (positive ? positives.length : negatives.length);
      const probability = sigmoid(dot(weights, row));
      for (let i = 0; i < size; i++) {
        gradient[i]! += weight * (probability - Number(positive)) * row[i]!;
        const curvature = weight * probability * (1 - probability) * row[i]!;
        const line = hessian[i]!;
        for (let j = 0; j <= i; j++) line[j]! += curvature * row[j]!;
      }
    }
    for (let i = 0; i < size; i++) for (let j = 0; j < i; j++) hessian[j]![i] = hessian[i]![j]!;
    const move = solve(new Matrix(hessian), Matrix.columnVector(gradient)).to1DArray();
    weights = weights.map((weight, index) => weight - move[index]!);
    if (dot(move, move) < 1e-7) break;
  }
  const raw = columns.map((column) => weights[column]! / spreads[column]!);
  return { weights: raw, bias: weights[columns.length]! - dot(raw, means) };
}
