/** The decision for a row is Σ weight × kernel(its row, the row) + intercept. Most weights may be zero. */
export type SvmSolution = { readonly weights: Float64Array; readonly intercept: number };

/** Stands in for the curvature between two equal rows. */
const LEAST_CURVATURE = 1e-12;
/** Only columns of very unlike scales come near it. */
const MOST_STEPS_A_ROW = 1000;

/**
 * An SVM with the hinge loss, by sequential minimal optimisation with LIBSVM's choice of pairs (Fan, Chen and
 * Lin, 2005). `gram` is the kernel between all `count` rows, of which the first `positives` are one class.
 */
export function separate(
  gram: Float32Array,
  count: number,
  positives: number,
  C: number,
  tolerance: number,
): SvmSolution {
  // A weight is a dual times its row's sign, so it lies between its ceiling and C below that.
  const weights = new Float64Array(count);
  const ceilings = new Float64Array(count).fill(C, 0, positives);
  // The intercept that would put each row exactly on its margin.
  const idealIntercepts = new Float64Array(count).fill(-1).fill(1, 0, positives);
  const diagonal = weights.map((_, row) => gram[row * count + row]!);
  let highest = 0;
  let lowest = 0;
  for (let steps = 0; steps < MOST_STEPS_A_ROW * count; steps++) {
    let up = 0;
    highest = Number.NEGATIVE_INFINITY;
    for (let row = 0; row < count; row++) {
      if (idealIntercepts[row]! <= highest || weights[row]! >= ceilings[row]!) continue;
      highest = idealIntercepts[row]!;
      up = row;
    }
    let down = 0;
    let bestGain = 0;
    let step = 0;
    lowest = Number.POSITIVE_INFINITY;
    for (let row = 0; row < count; row++) {
      if (weights[row]! <= ceilings[row]! - C) continue;
      if (idealIntercepts[row]! < lowest) lowest = idealIntercepts[row]!;
      const gap = highest - idealIntercepts[row]!;
      if (gap <= 0) continue;
      const curvature = Math.max(
        diagonal[up]! + diagonal[row]! - 2 * gram[up * count + row]!,
        LEAST_CURVATURE,
      );
      if (gap * gap <= bestGain * curvature) continue;
      step = gap / curvature;
      bestGain = gap * step;
      down = row;
    }
    if (highest - lowest < tolerance) break;
    const floor = ceilings[down]! - C;
    const [roomUp, roomDown] = [ceilings[up]! - weights[up]!, weights[down]! - floor];
    step = Math.min(step, roomUp, roomDown);
    weights[up] = step === roomUp ? ceilings[up]! : weights[up]! + step;
    weights[down] = step === roomDown ? floor : weights[down]! - step;
    for (let row = 0; row < count; row++) {
      idealIntercepts[row]! -= step * (gram[up * count + row]! - gram[down * count + row]!);
    }
  }
  const free = idealIntercepts.filter((_, row) => weights[row] !== 0 && Math.abs(weights[row]!) < C);
  const intercept = free.length > 0 ? free.reduce((a, b) => a + b) / free.length : (highest + lowest) / 2;
  return { weights, intercept };
}
