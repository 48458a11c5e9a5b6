import { dot } from "../../core/vectors.ts";

/** A fitted logistic regression. Its output is a natural-log odds. */
export type LogisticModel = { readonly weights: readonly number[]; readonly bias: number };

export function logOdds({ weights, bias }: LogisticModel, inputs: readonly number[]): number {
  return dot(weights, inputs) + bias;
}

export function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}
