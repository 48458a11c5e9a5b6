import type { Dataset } from "../../../core/dataset.ts";
import { range } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import { shared } from "../../../core/runtime.ts";
import { MOST_BINS } from "./bins.ts";

/**
 * Training data by column, each value as the number of its bin. Rows are renumbered in order of class: a deep
 * node holds few classes, so it reads few cache lines of a column.
 */
export type Binned = {
  readonly matrix: Matrix;
  /** For each row here, its row in `matrix`. */
  readonly sources: Int32Array;
  readonly labels: Int32Array;
  /** For each column, its number among the dense ones, which have a bin for every row; or else -1. */
  readonly slots: Int32Array;
  readonly dense: Uint8Array;
  /** `dense` again, row after row, for small nodes. Empty if `dense` is small enough to stay in the cache. */
  readonly byRow: Uint8Array;
  /** A sparse column is a cell for each row that is not zero. A column can be both: see `gather`. */
  readonly sparseStarts: Int32Array;
  readonly sparse: Int32Array;
  readonly zeroBins: Uint8Array;
  /** For each column, where its bins start in `lows` and `highs`. */
  readonly binStarts: Int32Array;
  readonly lows: Float32Array;
  readonly highs: Float32Array;
};

/** A cell is a row or a place, shifted by this, and a bin. */
export const BIN_BITS: number = 8;
export const BIN_MASK: number = MOST_BINS - 1;
/** Columns with a value in at most one row in so many are sparse. */
const SPARSE_FROM = 8;
/** Reading all of so short a column is quick, even for a small node. */
const SHORT_COLUMN = 32;
const DENSE_BYTES_A_VALUE = 6;
const CACHE_BYTES = 2 ** 21;

/** Columns with more values than this are dense: all but the short ones, as far as memory allows. */
function denseAbove({ rows, values }: Matrix, counts: Int32Array): number {
  const room = Math.floor(Math.min(2 ** 31 - 1, DENSE_BYTES_A_VALUE * values.length) / rows);
  return Math.max(Math.min(SHORT_COLUMN, rows / SPARSE_FROM), counts.toSorted().at(-1 - room) ?? 0);
}

/** Orders the rows by class, and makes room for columns that have `counts` values. */
export function emptyBinned({ matrix, labels }: Dataset, counts: Int32Array): Binned {
  const { rows, columns } = matrix;
  const slots = shared(Int32Array, columns).fill(-1);
  const sparseStarts = shared(Int32Array, columns + 1);
  const binStarts = shared(Int32Array, columns + 1);
  const least = denseAbove(matrix, counts);
  let slotCount = 0;
  for (let column = 0; column < columns; column++) {
    const isDense = counts[column]! > least;
    const isSparse = !isDense || counts[column]! * SPARSE_FROM <= rows;
    if (isDense) slots[column] = slotCount++;
    sparseStarts[column + 1] = sparseStarts[column]! + (isSparse ? counts[column]! : 0);
    binStarts[column + 1] = binStarts[column]! + Math.min(MOST_BINS, counts[column]! + 1);
  }
  const sources = shared(Int32Array, rows);
  sources.set(range(rows).sort((one, other) => labels[one]! - labels[other]!));
  const sortedLabels = shared(Int32Array, rows);
  sortedLabels.set(sources.map((row) => labels[row]!));
  return {
    matrix,
    sources,
    labels: sortedLabels,
    slots,
    dense: shared(Uint8Array, slotCount * rows),
    byRow: shared(Uint8Array, slotCount * rows > CACHE_BYTES ? slotCount * rows : 0),
    sparseStarts,
    sparse: shared(Int32Array, sparseStarts[columns]!),
    zeroBins: shared(Uint8Array, columns),
    binStarts,
    lows: shared(Float32Array, binStarts[columns]!),
    highs: shared(Float32Array, binStarts[columns]!),
  };
}
