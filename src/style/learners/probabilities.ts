/** Float32 holds e^-60 with room to spare. */
const FAR_BEHIND = 60;

/**
 * The softmax, except that the part of a class's lag behind the best that passes `knee` counts by its
 * logarithm. So no probability underflows, and the classes keep their order.
 */
export function toProbabilities(scores: Float64Array, knee: number = FAR_BEHIND): Float32Array {
  let best = Number.NEGATIVE_INFINITY;
  for (let label = 0; label < scores.length; label++) best = Math.max(best, scores[label]!);
  const odds = new Float64Array(scores.length);
  let total = 0;
  for (let label = 0; label < scores.length; label++) {
    const lag = best - scores[label]!;
    odds[label] = lag > knee ? Math.exp(-knee) / (1 + lag - knee) : Math.exp(-lag);
    total += odds[label]!;
  }
  for (let label = 0; label < scores.length; label++) odds[label]! /= total;
  return new Float32Array(odds);
}
