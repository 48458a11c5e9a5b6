import { BIN_BITS, BIN_MASK, type Binned } from "./binned.ts";
import { gather, type NodeCells, prefetch, SMALL_NODE } from "./gathering.ts";
import { WEIGHT_BITS } from "./tree.ts";

/** Enters the nodes of a growing tree, left before right, and divides them. */
export class NodeRows implements NodeCells {
  readonly binned: Binned;
  readonly rows: Int32Array;
  readonly places: Int32Array;
  readonly cells: Int32Array;
  /** For each place in the node: its class, numbered within the node, and its weight. */
  readonly tags: Int32Array;
  /** The label and the weight of each class in the node. */
  readonly labels: Int32Array;
  readonly totals: Int32Array;
  start = 0;
  end = 0;
  classCount = 0;
  weight = 0;
  /** The sum of the squares of `totals`. */
  squares = 0;
  private readonly weights: Uint8Array;
  private readonly goesRight: Uint8Array;
  private prefetchedTo = 0;

  constructor(binned: Binned) {
    const count = binned.labels.length;
    this.binned = binned;
    this.rows = new Int32Array(count);
    this.tags = new Int32Array(count);
    this.labels = new Int32Array(count);
    this.totals = new Int32Array(count);
    this.cells = new Int32Array(count);
    this.weights = new Uint8Array(count);
    this.places = new Int32Array(count);
    this.goesRight = new Uint8Array(count);
  }

  /** Starts a tree on the rows that have a weight, and gives their number. */
  plant(weights: Uint8Array): number {
    let count = 0;
    this.weights.set(weights);
    this.prefetchedTo = 0;
    for (let row = 0; row < weights.length; row++) {
      this.places[row] = weights[row]! > 0 ? count : -1;
      if (weights[row]! > 0) this.rows[count++] = row;
    }
    return count;
  }

  enter(start: number, end: number): void {
    const { rows, tags, labels, totals, weights } = this;
    const rowLabels = this.binned.labels;
    let last = -1;
    for (let place = start; place < end; place++) {
      const row = rows[place]!;
      if (last < 0 || rowLabels[row] !== labels[last]) {
        labels[++last] = rowLabels[row]!;
        totals[last] = 0;
      }
      totals[last]! += weights[row]!;
      tags[place] = (last << WEIGHT_BITS) | weights[row]!;
    }
    this.start = start;
    this.end = end;
    if (end > this.prefetchedTo && end - start <= SMALL_NODE && last > 0) {
      prefetch(this);
      this.prefetchedTo = end;
    }
    this.classCount = last + 1;
    this.weight = 0;
    this.squares = 0;
    for (let index = 0; index <= last; index++) {
      this.weight += totals[index]!;
      this.squares += totals[index]! * totals[index]!;
    }
  }

  /** Moves the rows whose bin is at most `lastLeft` to the front, in order, and gives where they end. */
  divide(column: number, lastLeft: number): number {
    const { rows, cells, places, goesRight, start, end } = this;
    goesRight.fill(+(this.binned.zeroBins[column]! > lastLeft), start, end);
    for (let at = gather(this, column) - 1; at >= 0; at--) {
      goesRight[cells[at]! >> BIN_BITS] = +((cells[at]! & BIN_MASK) > lastLeft);
    }
    let middle = start;
    let moved = 0;
    for (let place = start; place < end; place++) {
      const row = rows[place]!;
      rows[middle] = row;
      cells[moved] = row;
      middle += 1 - goesRight[place]!;
      moved += goesRight[place]!;
    }
    for (let at = 0; at < moved; at++) rows[middle + at] = cells[at]!;
    for (let place = start; place < end; place++) places[rows[place]!] = place;
    return middle;
  }
}
