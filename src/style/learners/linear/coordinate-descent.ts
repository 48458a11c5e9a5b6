import type { Matrix } from "../../../core/matrix.ts";
import type { Random } from "../../../core/random.ts";

export type DescentSettings = {
  readonly C: number;
  readonly tolerance: number;
  readonly iterations: number;
};

function margin({ columns, starts, indices, values }: Matrix, row: number, weights: Float64Array): number {
  // Two sums, so that one addition need not wait for the last.
  let even = weights[columns]!;
  let odd = 0;
  let at = starts[row]!;
  const end = starts[row + 1]!;
  for (; at + 1 < end; at += 2) {
    even += weights[indices[at]!]! * values[at]!;
    odd += weights[indices[at + 1]!]! * values[at + 1]!;
  }
  return at < end ? even + odd + weights[indices[at]!]! * values[at]! : even + odd;
}

function addRow(
  { columns, starts, indices, values }: Matrix,
  row: number,
  factor: number,
  weights: Float64Array,
): void {
  for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
    weights[indices[at]!]! += factor * values[at]!;
  weights[columns]! += factor;
}

/**
 * A linear SVM with the squared hinge loss, by dual coordinate descent with shrinking (Hsieh et al., 2008).
 * `signs` are ±1, and `squares` the rows' squared lengths. The last weight is the intercept, which is
 * penalised like the others, as in LIBLINEAR. `costs`, all above 0, multiply C for each row.
 */
export function descendCoordinates(
  matrix: Matrix,
  squares: Float64Array,
  signs: Int8Array,
  { C, tolerance, iterations }: DescentSettings,
  random: Random,
  costs?: Float64Array,
): Float64Array {
  const weights = new Float64Array(matrix.columns + 1);
  const duals = new Float64Array(matrix.rows);
  const order = new Int32Array(matrix.rows).map((_, row) => row);
  let active = matrix.rows;
  let lastHighest = Number.POSITIVE_INFINITY;
  for (let iteration = 0; iteration < iterations; iteration++) {
    let highest = Number.NEGATIVE_INFINITY;
    let lowest = Number.POSITIVE_INFINITY;
    for (let place = 0; place < active; ) {
      const drawn = place + random.below(active - place);
      const row = order[drawn]!;
      order[drawn] = order[place]!;
      order[place] = row;
      const ridge = 1 / (2 * C * (costs?.[row] ?? 1));
      const slope = signs[row]! * margin(matrix, row, weights) - 1 + ridge * duals[row]!;
      if (duals[row] === 0 && slope > lastHighest) {
        order[place] = order[--active]!;
        order[active] = row;
        continue;
      }
      place++;
      const projected = duals[row] === 0 ? Math.min(slope, 0) : slope;
      highest = Math.max(highest, projected);
      lowest = Math.min(lowest, projected);
      if (projected === 0) continue;
      const dual = Math.max(duals[row]! - slope / (squares[row]! + 1 + ridge), 0);
      addRow(matrix, row, signs[row]! * (dual - duals[row]!), weights);
      duals[row] = dual;
    }
    const isSettled = Math.max(highest, 0) - Math.min(lowest, 0) <= tolerance;
    if (isSettled && active === matrix.rows) break;
    // Rows that were set aside get another look before the end.
    if (isSettled) active = matrix.rows;
    lastHighest = isSettled || highest <= 0 ? Number.POSITIVE_INFINITY : highest;
  }
  return weights;
}
