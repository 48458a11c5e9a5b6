import type { Linear } from "../learners/linear.ts";

/** A matcher's layers. The last two read the absolute differences between two files' vectors. */
export type PairNetwork = readonly Linear[];

/** Scores are log odds over this, which puts them on the scale of a cosine. */
export const ODDS_SCALE: number = 10;

/** The log odds that one person wrote both files. It needs no workspace, so it suits one pair at a time. */
export function matchPair(
  weights: PairNetwork,
  [left, right]: readonly [Float32Array, Float32Array],
): number {
  let cells = left.map((value, cell) => Math.abs(value - right[cell]!));
  for (const { inputs, outputs, weights: rows } of weights.slice(-2)) {
    const sums = rows.slice(inputs * outputs);
    for (let input = 0; input < inputs; input++) {
      const value = cells[input]!;
      if (value <= 0) continue;
      for (let output = 0, at = input * outputs; output < outputs; output++, at++)
        sums[output]! += value * rows[at]!;
    }
    cells = sums;
  }
  return cells[1]! - cells[0]!;
}
