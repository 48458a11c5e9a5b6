import { toProbabilities } from "../../../style/learners/probabilities.ts";

/**
 * Margins have no probabilities of their own. At this slope, a class at +1 with all others at −1 gets over
 * 96%, however many they are.
 */
export function fromMargins(margins: Float64Array): Float32Array {
  const slope = 1 + Math.log(margins.length);
  return toProbabilities(margins.map((margin) => slope * margin));
}
