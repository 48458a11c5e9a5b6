import { range } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import { dot } from "../../../core/vectors.ts";

export type Eigenpair = { readonly value: number; readonly vector: Float64Array };

/**
 * Both are shares of the largest eigenvalue. A pair has converged below the first; below the second is rounding
 * error.
 */
const TOLERANCE = 1e-9;
const NEGLIGIBLE = 1e-11;
const STEPS_BETWEEN_CHECKS = 20;

function addScaled(target: Float64Array, vector: Float64Array, factor: number): void {
  for (let cell = 0; cell < target.length; cell++) target[cell]! += factor * vector[cell]!;
}

/** Takes out all that lies along the basis, and gives the length of the rest. Most lies along the last two. */
function orthogonalise(vector: Float64Array, basis: readonly Float64Array[]): number {
  for (const known of [...basis.slice(-2), ...basis]) addScaled(vector, known, -dot(vector, known));
  return Math.sqrt(dot(vector, vector));
}

/**
 * The largest eigenpairs of a positive semidefinite matrix that is known only by its products, largest first:
 * `count` of them, or as many as are not zero. Lanczos's method, with full reorthogonalisation.
 */
export async function largestEigenpairs(
  multiply: (vector: Float64Array) => Float64Array,
  size: number,
  count: number,
  random: Random,
): Promise<Eigenpair[]> {
  const { EigenvalueDecomposition, Matrix } = await import("ml-matrix");
  const basis: Float64Array[] = [];
  const diagonal: number[] = [];
  const beside: number[] = [];
  const mostSteps = Math.min(size, 6 * count + 100);
  let rest: Float64Array = new Float64Array(size);
  let length = 0;
  for (let checkAt = 2 * count + STEPS_BETWEEN_CHECKS; ; checkAt += STEPS_BETWEEN_CHECKS) {
    while (basis.length < Math.min(checkAt, mostSteps)) {
      // A random vector is needed at the start, and whenever the products give nothing new, as with repeated
      // eigenvalues.
      if (length === 0) {
        rest = rest.map(() => random.fraction() - 0.5);
        length = orthogonalise(rest, basis);
      }
      const next = rest.map((cell) => cell / length);
      basis.push(next);
      rest = multiply(next);
      diagonal.push(dot(rest, next));
      length = orthogonalise(rest, basis);
      if (length <= NEGLIGIBLE * Math.max(...diagonal)) length = 0;
      beside.push(length);
    }
    const steps = basis.length;
    const small = Matrix.diag(diagonal);
    for (let at = 1; at < steps; at++)
      small.set(at, at - 1, beside[at - 1]!).set(at - 1, at, beside[at - 1]!);
    const { realEigenvalues: values, eigenvectorMatrix: mixes } = new EigenvalueDecomposition(small);
    const top = Math.max(...values);
    const wanted = range(steps)
      .filter((index) => values[index]! > NEGLIGIBLE * top)
      .sort((a, b) => values[b]! - values[a]!)
      .slice(0, count);
    const isFound = (index: number): boolean =>
      Math.abs(length * mixes.get(steps - 1, index)) <= TOLERANCE * top;
    if (steps < mostSteps && !wanted.every(isFound)) continue;
    return wanted.map((index) => {
      const vector = new Float64Array(size);
      for (const [step, known] of basis.entries()) addScaled(vector, known, mixes.get(step, index));
      return { value: values[index]!, vector };
    });
  }
}
