import type { Kernels } from "../../../style/learners/workspace.ts";

/** Arrays in a workspace. `moments` starts as zeros, and has `ADAM_MOMENTS` cells for each weight. */
export type Trained = Readonly<Record<"weights" | "gradient" | "moments", Float32Array>>;

export const ADAM_MOMENTS = 2;
const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;

/**
 * Kingma and Ba, 2015. Returns what takes one step, on a gradient that was summed over `rows` rows, and clears it.
 * The step may be a `share` of the full rate.
 */
export function adam(
  kernels: Kernels,
  { weights, gradient, moments }: Trained,
  rate: number,
): (rows: number, share?: number) => void {
  let steps = 0;
  return (rows, share = 1) => {
    steps++;
    kernels.adamStep(
      weights.byteOffset,
      gradient.byteOffset,
      moments.byteOffset,
      moments.byteOffset + weights.byteLength,
      weights.length,
      1 / rows,
      (share * rate * Math.sqrt(1 - SQUARE_DECAY ** steps)) / (1 - MEAN_DECAY ** steps),
      MEAN_DECAY,
      SQUARE_DECAY,
    );
    gradient.fill(0);
  };
}
