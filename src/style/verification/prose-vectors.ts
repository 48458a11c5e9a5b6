import { indexOfKeys } from "../../core/key-index.ts";
import { dot, normalise } from "../../core/vectors.ts";
import type { Rarities } from "../embedding/projection.ts";

/** One view of a file's prose, weighted by rarity and of unit length. It does not depend on who was trained on. */
export interface ProseVector {
  /** Ascending. */
  readonly features: Int32Array;
  readonly values: Float32Array;
  /** Its cosine to the background's average document. */
  readonly usualness: number;
}

export function proseVectoriser({ keys, values: rarities }: Rarities): (keys: Int32Array) => ProseVector {
  const index = indexOfKeys(keys);
  // A rarity is 1 less the logarithm of the share of documents that have the feature.
  const average = rarities.map((rarity) => rarity * Math.exp(1 - rarity));
  normalise(average);
  return (own) => {
    const features = own
      .map((key) => index.find(key))
      .filter((feature) => feature >= 0)
      .sort();
    const values = Float32Array.from(features, (feature) => rarities[feature]!);
    normalise(values);
    const usual = Float32Array.from(features, (feature) => average[feature]!);
    return { features, values, usualness: dot(values, usual) };
  };
}

/** The cosine of two vectors, after the background's average is taken out of both. */
export function proseSimilarity(a: ProseVector, b: ProseVector): number {
  let product = 0;
  for (let i = 0, j = 0; i < a.features.length && j < b.features.length; ) {
    const left = a.features[i]!;
    const right = b.features[j]!;
    if (left === right) product += a.values[i]! * b.values[j]!;
    i += Number(left <= right);
    j += Number(right <= left);
  }
  const rest = (1 - a.usualness ** 2) * (1 - b.usualness ** 2);
  return rest > 1e-6 ? (product - a.usualness * b.usualness) / Math.sqrt(rest) : 0;
}
