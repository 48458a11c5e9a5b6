import { dotRows } from "./products";
import { addScaled, dot, normalise, toShorts } from "./vector";

/** A unit vector's length as 16-bit integers. */
const UNIT: f32 = 32767;
const SMALLEST_GRADIENT: f32 = 0.002;

/** e^x for x ≤ 0, to within 0.02%. */
function exp(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, f32x4.splat(-60)), f32x4.splat(<f32>Math.LOG2E));
  const whole = f32x4.floor(power);
  const part = f32x4.sub(power, whole);
  let series = f32x4.add(f32x4.mul(part, f32x4.splat(0.0780245)), f32x4.splat(0.2260672));
  series = f32x4.add(f32x4.mul(part, series), f32x4.splat(0.6958335));
  series = f32x4.add(f32x4.mul(part, series), f32x4.splat(0.9999252));
  // Adding 1.5 × 2^23 leaves a whole number in the low bits, from where it shifts into the exponent.
  return i32x4.add(series, i32x4.shl(f32x4.add(whole, f32x4.splat(12582912)), 23));
}

/**
 * One step of a cosine softmax with an additive margin, for the unit vector `embedding` of class `label`.
 * Moves the unit class `centres` by Adagrad, keeps their 16-bit copy `shortCentres` up to date, and writes
 * the loss's gradient along the sphere to `gradient`. `logits` has room for a multiple of 4 classes.
 */
export function cosineSoftmaxStep(
  embedding: usize,
  label: i32,
  centres: usize,
  shortCentres: usize,
  history: usize,
  classes: i32,
  dimensions: i32,
  scale: f32,
  margin: f32,
  rate: f32,
  logits: usize,
  gradient: usize,
): void {
  toShorts(gradient, embedding, UNIT, dimensions);
  dotRows(gradient, shortCentres, classes, dimensions, scale / (UNIT * UNIT), logits);
  store<f32>(logits + label * 4, load<f32>(logits + label * 4) - scale * margin);
  const end = logits + classes * 4;
  for (let at = end; (at - logits) & 15; at += 4) store<f32>(at, -Infinity);
  let sums = f32x4.splat(0);
  for (let at = logits; at < end; at += 16) {
    // No cosine passes 1, so no logit passes `scale`.
    const weights = exp(f32x4.sub(v128.load(at), f32x4.splat(scale)));
    v128.store(at, weights);
    sums = f32x4.add(sums, weights);
  }
  v128.store(gradient, sums);
  const sum = load<f32>(gradient) + load<f32>(gradient, 4) + load<f32>(gradient, 8) + load<f32>(gradient, 12);
  store<f32>(logits + label * 4, load<f32>(logits + label * 4) - sum);

  memory.fill(gradient, 0, dimensions * 4);
  for (let c = 0; c < classes; c++) {
    if (abs<f32>(load<f32>(logits + c * 4)) < SMALLEST_GRADIENT * sum) continue;
    const error = load<f32>(logits + c * 4) / sum;
    const centre = centres + c * dimensions * 4;
    addScaled(gradient, centre, scale * error, dimensions);
    const squares = load<f32>(history + c * 4) + error * error;
    store<f32>(history + c * 4, squares);
    addScaled(centre, embedding, (-rate * error) / sqrt<f32>(squares), dimensions);
    normalise(centre, dimensions);
    toShorts(shortCentres + c * dimensions * 2, centre, UNIT, dimensions);
  }
  addScaled(gradient, embedding, -dot(gradient, embedding, dimensions), dimensions);
}
