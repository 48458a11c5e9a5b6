import { sum } from "../../core/lists.ts";
import { dot } from "../../core/vectors.ts";

export function meanOf(vectors: readonly Float32Array[], divisor: number = vectors.length): Float32Array {
  const mean = new Float32Array(vectors[0]!.length);
  for (const vector of vectors) {
    for (let cell = 0; cell < mean.length; cell++) mean[cell]! += vector[cell]! / divisor;
  }
  return mean;
}

/** Takes the mean from each, in place. A larger divisor takes less. */
export function centre(vectors: readonly Float32Array[], divisor?: number): void {
  const mean = meanOf(vectors, divisor);
  for (const vector of vectors) {
    for (let cell = 0; cell < mean.length; cell++) vector[cell]! -= mean[cell]!;
  }
}

/** Each vector's mean product with the others, of which there must be some. */
export function similaritiesToRest(vectors: readonly Float32Array[]): number[] {
  const total = meanOf(vectors, 1);
  return vectors.map((vector) => (dot(vector, total) - dot(vector, vector)) / (vectors.length - 1));
}

/** The mean product over all pairs, found in linear time. */
export function meanSimilarity(vectors: readonly Float32Array[]): number {
  return vectors.length < 2 ? 0 : sum(similaritiesToRest(vectors)) / vectors.length;
}
