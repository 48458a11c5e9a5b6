import type { Affine } from "./shape.ts";

/** What the way back needs: each row as it was standardised, and 1 over its deviation. */
export interface NormTrace {
  readonly standard: Float32Array;
  readonly scales: Float32Array;
}

/** Normalises each row of `cells` in place. */
export function layerNorm(
  { weights, biases }: Affine,
  epsilon: number,
  cells: Float32Array,
  rows: number,
  trace?: NormTrace,
): void {
  const width = weights.length;
  for (let row = 0, first = 0; row < rows; row++, first += width) {
    let total = 0;
    for (let at = 0; at < width; at++) total += cells[first + at]!;
    const centre = total / width;
    let squares = 0;
    for (let at = 0; at < width; at++) squares += (cells[first + at]! - centre) ** 2;
    const scale = 1 / Math.sqrt(squares / width + epsilon);
    if (trace) trace.scales[row] = scale;
    for (let at = 0; at < width; at++) {
      const standard = (cells[first + at]! - centre) * scale;
      if (trace) trace.standard[first + at] = standard;
      cells[first + at] = standard * weights[at]! + biases[at]!;
    }
  }
}

/** Turns the `errors` of its outputs into those of its inputs, in place, and adds to `gradient`. */
export function layerNormBack(
  { weights }: Affine,
  gradient: Affine,
  { standard, scales }: NormTrace,
  errors: Float32Array,
  rows: number,
): void {
  const width = weights.length;
  for (let row = 0, first = 0; row < rows; row++, first += width) {
    let [total, along] = [0, 0];
    for (let at = 0; at < width; at++) {
      const error = errors[first + at]!;
      gradient.weights[at]! += error * standard[first + at]!;
      gradient.biases[at]! += error;
      total += error * weights[at]!;
      along += error * weights[at]! * standard[first + at]!;
    }
    for (let at = 0; at < width; at++) {
      const common = (total + along * standard[first + at]!) / width;
      errors[first + at] = scales[row]! * (errors[first + at]! * weights[at]! - common);
    }
  }
}
