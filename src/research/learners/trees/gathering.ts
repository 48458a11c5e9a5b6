import { BIN_BITS, BIN_MASK, type Binned } from "./binned.ts";

/** The rows of a growing tree. Those from `start` up to `end` are the current node. */
export interface NodeCells {
  readonly binned: Binned;
  /** Rising within each node, and so in order of class. */
  readonly rows: Int32Array;
  /** Where each row is in `rows`, or -1. */
  readonly places: Int32Array;
  /** What `gather` found: cells of a place and a bin. */
  readonly cells: Int32Array;
  readonly start: number;
  readonly end: number;
}

/** The whole rows of a node this small stay in the cache while all below it is grown. */
export const SMALL_NODE: number = 256;
const CACHE_LINE = 64;

/** Reads the node's rows straight through, which is far quicker than fetching them a cell at a time. */
export function prefetch({ binned: { byRow, labels }, rows, cells, start, end }: NodeCells): void {
  const width = byRow.length / labels.length;
  let touched = 0;
  for (let place = start; place < end; place++) {
    for (let at = 0; at < width; at += CACHE_LINE) touched ^= byRow[rows[place]! * width + at]!;
  }
  // Unless it is stored, the compiler may drop the reads.
  cells[0] = touched;
}

/** Fills `cells` with the node's rows that are not zero in the column, and gives their number. */
export function gather(node: NodeCells, column: number): number {
  const { slots, dense, byRow, sparseStarts, sparse, zeroBins, labels } = node.binned;
  const size = node.end - node.start;
  const listed = sparseStarts[column + 1]! - sparseStarts[column]!;
  if ((listed > 0 && 2 * listed < size) || slots[column]! < 0)
    return gatherSparse(node, sparse, sparseStarts[column]!, sparseStarts[column + 1]!);
  return size <= SMALL_NODE && byRow.length > 0
    ? gatherDense(node, byRow, slots[column]!, (byRow.length / labels.length) | 0, zeroBins[column]!)
    : gatherDense(node, dense, slots[column]! * labels.length, 1, zeroBins[column]!);
}

/** Each cell is written and then kept or not, as a branch would often be mispredicted. */
function gatherDense(
  { rows, cells, start, end }: NodeCells,
  table: Uint8Array,
  first: number,
  stride: number,
  zero: number,
): number {
  let count = 0;
  let place = start;
  // Four at a time is twice as fast: the arrays are checked once, and the reads overlap.
  for (; place + 3 < end; place += 4) {
    const a = table[first + stride * rows[place]!]!;
    const b = table[first + stride * rows[place + 1]!]!;
    const c = table[first + stride * rows[place + 2]!]!;
    const d = table[first + stride * rows[place + 3]!]!;
    const cell = place << BIN_BITS;
    cells[count] = cell | a;
    count += +(a !== zero);
    cells[count] = (cell + (1 << BIN_BITS)) | b;
    count += +(b !== zero);
    cells[count] = (cell + (2 << BIN_BITS)) | c;
    count += +(c !== zero);
    cells[count] = (cell + (3 << BIN_BITS)) | d;
    count += +(d !== zero);
  }
  for (; place < end; place++) {
    const bin = table[first + stride * rows[place]!]!;
    cells[count] = (place << BIN_BITS) | bin;
    count += +(bin !== zero);
  }
  return count;
}

function gatherSparse(
  { cells, places, start, end }: NodeCells,
  sparse: Int32Array,
  first: number,
  last: number,
): number {
  let count = 0;
  for (let at = first; at < last; at++) {
    const place = places[sparse[at]! >> BIN_BITS]!;
    cells[count] = (place << BIN_BITS) | (sparse[at]! & BIN_MASK);
    count += +(place >= start) & +(place < end);
  }
  return count;
}
