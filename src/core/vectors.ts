import { mix } from "./hash.ts";

export function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < left.length; index++) total += left[index]! * right[index]!;
  return total;
}

/** The direction of the vectors' mean, or zero if it has none. */
export function unitMean(vectors: readonly Float32Array[]): Float32Array {
  const total = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) {
    for (let index = 0; index < total.length; index++) total[index]! += vector[index]!;
  }
  const length = Math.sqrt(dot(total, total)) || 1;
  return total.map((value) => value / length);
}

/** The indices of the `count` largest values, largest first. Ties go to the lower index. */
export function largest(values: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  for (let index = 0; index < values.length; index++) {
    let place = best.length;
    while (place > 0 && values[index]! > values[best[place - 1]!]!) place--;
    if (place >= count) continue;
    best.splice(place, 0, index);
    if (best.length > count) best.pop();
  }
  return best;
}

/** Shorter than this, a vector is rounding error and has no direction. */
const NEGLIGIBLE = 1e-5;

/** Scales the vector to this length, in place. */
export function normalise(vector: Float32Array, length: number = 1): void {
  const current = Math.sqrt(dot(vector, vector));
  const factor = current < NEGLIGIBLE ? 0 : length / current;
  for (let cell = 0; cell < vector.length; cell++) vector[cell]! *= factor;
}

/** Feature hashing: the key chooses the cell and the sign. Dot products of such vectors are unbiased. */
export function addHashed(cells: Float32Array, key: number, value: number): void {
  const hash = mix(mix(0, key), 1);
  cells[(hash >>> 1) % cells.length]! += hash & 1 ? value : -value;
}

/** `target += factor * vector`, in place. */
export function addScaled(target: Float32Array, vector: Float32Array, factor: number): void {
  for (let cell = 0; cell < target.length; cell++) target[cell]! += factor * vector[cell]!;
}
