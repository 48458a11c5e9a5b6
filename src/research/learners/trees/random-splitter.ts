import type { Random } from "../../../core/random.ts";
import { BIN_BITS, BIN_MASK } from "./binned.ts";
import { firstAtLeast } from "./bins.ts";
import { gather } from "./gathering.ts";
import type { NodeRows } from "./node-rows.ts";
import type { NodeSplit, Splitter } from "./splitter.ts";
import { WEIGHT_BITS, WEIGHT_MASK } from "./tree.ts";

/** Tries one threshold, drawn evenly between the column's least and greatest value in the node. */
export class RandomSplitter implements Splitter {
  private readonly node: NodeRows;
  private readonly minLeaf: number;
  private readonly passed: Int32Array;

  constructor(node: NodeRows, minLeaf: number) {
    this.node = node;
    this.minLeaf = minLeaf;
    this.passed = new Int32Array(node.rows.length);
  }

  consider(column: number, best: NodeSplit, random: Random): boolean {
    const { node } = this;
    const count = gather(node, column);
    if (count === 0) return false;
    const { cells } = node;
    const { binStarts, lows, highs, zeroBins } = node.binned;
    let least = count < node.end - node.start ? zeroBins[column]! : cells[0]! & BIN_MASK;
    let greatest = least;
    for (let at = 0; at < count; at++) {
      least = Math.min(least, cells[at]! & BIN_MASK);
      greatest = Math.max(greatest, cells[at]! & BIN_MASK);
    }
    if (least === greatest) return false;
    const first = binStarts[column]!;
    const low = highs[first + least]!;
    const drawn = low + random.fraction() * (lows[first + greatest]! - low);
    const bin = firstAtLeast(lows, first + least + 1, first + greatest, drawn) - first - 1;
    const purity = this.purityAt(count, bin, zeroBins[column]! > bin);
    if (purity > best.purity) {
      // A bin goes one way whole, so a threshold inside it moves to its top.
      const threshold = Math.max(Math.fround(drawn), highs[first + bin]!);
      best.column = column;
      best.purity = purity;
      best.bin = bin;
      best.threshold = threshold < lows[first + bin + 1]! ? threshold : highs[first + bin]!;
    }
    return true;
  }

  /** Counts the side that the zeros are not on. 0 if either side has too few rows. */
  private purityAt(count: number, lastLeft: number, zerosGoRight: boolean): number {
    const { node, passed, minLeaf } = this;
    const { cells, tags, totals, classCount } = node;
    const flip = +zerosGoRight;
    let rows = 0;
    for (let at = 0; at < count; at++) {
      const tag = tags[cells[at]! >> BIN_BITS]!;
      const counted = +((cells[at]! & BIN_MASK) > lastLeft) ^ flip;
      passed[tag >> WEIGHT_BITS]! += tag & WEIGHT_MASK & -counted;
      rows += counted;
    }
    let weight = 0;
    let squares = 0;
    let otherSquares = 0;
    for (let label = 0; label < classCount; label++) {
      const own = passed[label]!;
      passed[label] = 0;
      weight += own;
      squares += own * own;
      otherSquares += (totals[label]! - own) * (totals[label]! - own);
    }
    if (rows < minLeaf || node.end - node.start - rows < minLeaf) return 0;
    return squares / weight + otherSquares / (node.weight - weight);
  }
}
