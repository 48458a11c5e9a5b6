import type { Dataset } from "../../core/dataset.ts";
import { InputError } from "../../core/errors.ts";
import type { Matrix } from "../../core/matrix.ts";
import { shared } from "../../core/runtime.ts";
import { grouped } from "../../core/wording.ts";

/** An affine map. `weights` has a row of `outputs` cells for each input, and a last one for the intercepts. */
export type Linear = { readonly inputs: number; readonly outputs: number; readonly weights: Float32Array };

export function emptyLinear(inputs: number, outputs: number): Linear {
  return { inputs, outputs, weights: shared(Float32Array, (inputs + 1) * outputs) };
}

export function applyLinear({ inputs, outputs, weights }: Linear, matrix: Matrix, row: number): Float64Array {
  const scores = new Float64Array(weights.subarray(inputs * outputs));
  for (let at = matrix.starts[row]!; at < matrix.starts[row + 1]!; at++) {
    const value = matrix.values[at]!;
    const first = matrix.indices[at]! * outputs;
    for (let output = 0; output < outputs; output++) scores[output]! += value * weights[first + output]!;
  }
  return scores;
}

/** Half a gigabyte. */
const MOST_WEIGHTS: number = 2 ** 27;

/** For a learner with a weight for each column and class. */
export function checkWeights(
  name: string,
  { matrix, classCount }: Dataset,
  most: number = MOST_WEIGHTS,
): void {
  if (matrix.columns * classCount <= most) return;
  throw new InputError([
    `${name} would need ${grouped(matrix.columns * classCount)} weights, for ${grouped(matrix.columns)} features and ${grouped(classCount)} authors; the limit is ${grouped(most)}.`,
    "Use fewer features, or the learner knn.",
  ]);
}
