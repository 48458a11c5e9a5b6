import { BIN_BITS, BIN_MASK } from "./binned.ts";
import { MOST_BINS } from "./bins.ts";
import { gather } from "./gathering.ts";
import type { NodeRows } from "./node-rows.ts";
import type { NodeSplit, Splitter } from "./splitter.ts";
import { between, WEIGHT_BITS, WEIGHT_MASK } from "./tree.ts";

// The compiler drops its checks on arrays that are constants. None carries anything from one call to the next.
const counts = new Int32Array(MOST_BINS);
/** The bins in use: as bits, as a rising list, and where each starts once sorted. */
const marks = new Int32Array(MOST_BINS / 32);
const used = new Int32Array(MOST_BINS);
const starts = new Int32Array(MOST_BINS + 1);

/** Tries every threshold of a column. Rows that are zero in it are never sorted or moved. */
export class BestSplitter implements Splitter {
  private readonly node: NodeRows;
  private readonly minLeaf: number;
  /** The tags of the non-zero rows, by bin. */
  private readonly sorted: Int32Array;
  /** The weight of each class that a sweep has passed. */
  private readonly passed: Int32Array;

  constructor(node: NodeRows, minLeaf: number) {
    this.node = node;
    this.minLeaf = minLeaf;
    this.sorted = new Int32Array(node.rows.length);
    this.passed = new Int32Array(node.rows.length);
  }

  consider(column: number, best: NodeSplit): boolean {
    const { node } = this;
    const count = gather(node, column);
    if (count === 0) return false;
    const hasZeros = count < node.end - node.start;
    if (hasZeros && count < this.minLeaf) return true;
    const bins = this.sort(count);
    if (bins === 1 && !hasZeros) return false;
    const zero = node.binned.zeroBins[column]!;
    let negatives = 0;
    while (negatives < bins && used[negatives]! < zero) negatives++;
    if (negatives > 0) this.sweep(column, 0, negatives, 1, hasZeros, best);
    if (negatives < bins) this.sweep(column, bins - 1, negatives - 1, -1, hasZeros, best);
    return true;
  }

  /** A counting sort that visits only the bins in use, and gives their number. */
  private sort(count: number): number {
    const { sorted } = this;
    const { cells, tags } = this.node;
    for (let at = 0; at < count; at++) {
      const bin = cells[at]! & BIN_MASK;
      counts[bin]!++;
      marks[bin >> 5]! |= 1 << bin;
    }
    let bins = 0;
    let end = 0;
    for (let word = 0; word < marks.length; word++) {
      for (let bits = marks[word]!; bits !== 0; bits &= bits - 1) {
        const bin = 32 * word + 31 - Math.clz32(bits & -bits);
        const size = counts[bin]!;
        counts[bin] = end;
        end += size;
        used[bins++] = bin;
        starts[bins] = end;
      }
      marks[word] = 0;
    }
    for (let at = 0; at < count; at++)
      sorted[counts[cells[at]! & BIN_MASK]!++] = tags[cells[at]! >> BIN_BITS]!;
    for (let index = 0; index < bins; index++) counts[used[index]!] = 0;
    return bins;
  }

  /** Moves bin after bin to the far side of the threshold, from one end of the column towards zero. */
  private sweep(
    column: number,
    from: number,
    to: number,
    step: number,
    hasZeros: boolean,
    best: NodeSplit,
  ): void {
    const { node, sorted, passed, minLeaf } = this;
    const { totals, weight: total, squares: totalSquares } = node;
    const mostRows = node.end - node.start - minLeaf;
    for (let index = node.classCount - 1; index >= 0; index--) passed[index] = 0;
    let rows = 0;
    let weight = 0;
    let squares = 0;
    let products = 0;
    let purity = best.purity;
    let found = -1;
    for (let index = from; index !== to; index += step) {
      const end = starts[index + 1]!;
      rows += end - starts[index]!;
      if (rows > mostRows) break;
      for (let at = starts[index]!; at < end; at++) {
        const label = sorted[at]! >> WEIGHT_BITS;
        const own = sorted[at]! & WEIGHT_MASK;
        const before = passed[label]!;
        passed[label] = before + own;
        weight += own;
        squares += own * (2 * before + own);
        products += own * totals[label]!;
      }
      const rest = total - weight;
      const scaled = squares * rest + (totalSquares - 2 * products + squares) * weight;
      if (scaled > purity * weight * rest && rows >= minLeaf) {
        purity = scaled / (weight * rest);
        found = index;
      }
    }
    if (found < 0 || purity <= best.purity) return;
    const { binStarts, lows, highs, zeroBins } = node.binned;
    const beyond = hasZeros && found + step === to ? zeroBins[column]! : used[found + step]!;
    const first = binStarts[column]!;
    best.column = column;
    best.purity = purity;
    best.bin = Math.min(used[found]!, beyond);
    best.threshold = between(highs[first + best.bin]!, lows[first + Math.max(used[found]!, beyond)]!);
  }
}
