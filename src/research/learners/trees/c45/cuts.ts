import { type Matrix, transpose } from "../../../../core/matrix.ts";
import { firstAtLeast } from "../bins.ts";
import { between } from "../tree.ts";

/** A column's best threshold. `gain` is in bits, and `ratio` is that over the entropy of the two sides' sizes. */
export interface Cut {
  readonly column: number;
  readonly threshold: number;
  readonly gain: number;
  readonly ratio: number;
}

/** Smaller differences are rounding error. */
export const TIE: number = 1e-9;

/** The transpose, with each column's cells in order of value instead of row. */
export function sortedColumns(matrix: Matrix): Matrix {
  const columns = transpose(matrix);
  const { starts, indices, values } = columns;
  for (let column = 0; column < matrix.columns; column++) {
    const start = starts[column]!;
    const rows = indices.slice(start, starts[column + 1]);
    const unsorted = values.slice(start, starts[column + 1]);
    const sorted = values.subarray(start, starts[column + 1]).sort();
    const placed = new Int32Array(rows.length);
    for (let at = 0; at < rows.length; at++) {
      const rank = firstAtLeast(sorted, 0, rows.length, unsorted[at]!);
      indices[start + rank + placed[rank]!++] = rows[at]!;
    }
  }
  return columns;
}

/** Finds each column's threshold of greatest information gain, on exact values, visiting only non-zeros. */
export class Cutter {
  private readonly columns: Matrix;
  private readonly labels: Int32Array;
  private readonly minLeaf: number;
  /** n log₂ n. A group's size times its entropy is this of its size, less this of each class's. */
  private readonly bits: Float64Array;
  private readonly passed: Int32Array;

  constructor(columns: Matrix, labels: Int32Array, minLeaf: number) {
    this.columns = columns;
    this.labels = labels;
    this.minLeaf = minLeaf;
    this.bits = Float64Array.from({ length: labels.length + 1 }, (_, size) => size * Math.log2(size || 1));
    this.passed = new Int32Array(labels.length);
  }

  /** The cuts that gain anything in a node. `cells` are its rising places in `columns`. */
  cutsOf(cells: Int32Array, totals: Int32Array, size: number): Cut[] {
    const { starts, values } = this.columns;
    const cuts: Cut[] = [];
    for (let start = 0, end = 0; start < cells.length; start = end) {
      const column = firstAtLeast(starts, 0, starts.length, cells[start]! + 1) - 1;
      let positive = start;
      for (; end < cells.length && cells[end]! < starts[column + 1]!; end++) {
        if (values[cells[end]!]! < 0) positive++;
      }
      if (end - start < this.minLeaf) continue;
      const hasZeros = end - start < size;
      const sweep = (from: number, to: number, step: number): Cut | undefined =>
        this.sweep(column, cells, from, to, step, hasZeros, totals, size);
      const below = sweep(start, positive, 1);
      const above = sweep(end - 1, positive - 1, -1);
      const best = above && above.gain > (below?.gain ?? 0) + TIE ? above : below;
      if (best) cuts.push(best);
    }
    return cuts;
  }

  /** Moves case after case to the far side of the threshold, from one end of the column towards zero. */
  private sweep(
    column: number,
    cells: Int32Array,
    from: number,
    to: number,
    step: number,
    hasZeros: boolean,
    totals: Int32Array,
    size: number,
  ): Cut | undefined {
    const { bits, passed, labels, minLeaf } = this;
    const { indices, values } = this.columns;
    const best = { column, threshold: 0, gain: 0, ratio: 0 };
    let classBits = 0;
    for (let at = from, moved = 1; at !== to; at += step, moved++) {
      const label = labels[indices[cells[at]!]!]!;
      const before = passed[label]!++;
      const rest = totals[label]! - before;
      classBits += bits[before + 1]! - bits[before]! + bits[rest - 1]! - bits[rest]!;
      if (moved < minLeaf || size - moved < minLeaf) continue;
      const sideBits = bits[size]! - bits[moved]! - bits[size - moved]!;
      const gain = (sideBits + classBits) / size;
      if (gain <= best.gain + TIE) continue;
      const value = values[cells[at]!]!;
      const next = hasZeros && at + step === to ? 0 : values[cells[at + step]!]!;
      if (next === value) continue;
      best.threshold = between(Math.min(value, next), Math.max(value, next));
      best.gain = gain;
      best.ratio = (gain * size) / sideBits;
    }
    for (let at = from; at !== to; at += step) passed[labels[indices[cells[at]!]!]!] = 0;
    return best.gain > 0 ? best : undefined;
  }
}
