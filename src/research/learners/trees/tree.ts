import { sum } from "../../../core/lists.ts";
import { shared } from "../../../core/runtime.ts";

/**
 * Trees as they are saved: each a run of 32-bit words, in preorder, that starts at one of `roots`.
 *
 * A split is three words: its column, its threshold as a float, and the distance to its right child. A value
 * up to the threshold goes to the left child, which comes next. A leaf is its total weight, negated, and then
 * words of a class and a weight that add up to that total.
 */
export type Trees = { readonly classCount: number; readonly roots: Int32Array; readonly words: Int32Array };

export const SPLIT_WORDS: number = 3;
export const WEIGHT_BITS: number = 8;
export const WEIGHT_MASK: number = 2 ** WEIGHT_BITS - 1;

/** The same words, for reading thresholds. */
export function asFloats(words: Int32Array): Float32Array {
  return new Float32Array(words.buffer, words.byteOffset, words.length);
}

/** A 32-bit threshold that parts the two, as near the middle as there is one. */
export function between(low: number, high: number): number {
  const middle = Math.fround((low + high) / 2);
  return middle < high ? middle : low;
}

export class TreeWriter {
  private readonly words: Int32Array;
  private readonly floats: Float32Array;
  private end = 0;

  constructor(rows: number) {
    // At worst each row has a split and a leaf to itself.
    this.words = new Int32Array(rows * (SPLIT_WORDS + 2));
    this.floats = asFloats(this.words);
  }

  /** Gives its place, for `startRight`. */
  split(column: number, threshold: number): number {
    this.words[this.end] = column;
    this.floats[this.end + 1] = threshold;
    this.end += SPLIT_WORDS;
    return this.end - SPLIT_WORDS;
  }

  /** What is written next is the right child of this split. */
  startRight(split: number): void {
    this.words[split + 2] = this.end - split;
  }

  /** Starts a leaf. Its classes are then written with `vote`. */
  leaf(weight: number): void {
    this.words[this.end++] = -weight;
  }

  vote(label: number, weight: number): void {
    for (let left = weight; left > 0; left -= WEIGHT_MASK) {
      this.words[this.end++] = (label << WEIGHT_BITS) | Math.min(left, WEIGHT_MASK);
    }
  }

  /** Gives the tree, and starts another. */
  finish(): Int32Array {
    const tree = this.words.slice(0, this.end);
    this.end = 0;
    return tree;
  }
}

export function joinTrees(trees: readonly Int32Array[], classCount: number): Trees {
  const roots = new Int32Array(trees.length);
  const words = shared(Int32Array, sum(trees.map(({ length }) => length)));
  let end = 0;
  for (const [index, tree] of trees.entries()) {
    roots[index] = end;
    words.set(tree, end);
    end += tree.length;
  }
  return { classCount, roots, words };
}

/** Adds the leaf's share of each class to `votes`. */
export function addLeaf(words: Int32Array, leaf: number, votes: Float32Array): void {
  const total = -words[leaf]!;
  for (let at = leaf + 1, left = total; left > 0; at++) {
    const weight = words[at]! & WEIGHT_MASK;
    votes[words[at]! >> WEIGHT_BITS]! += weight / total;
    left -= weight;
  }
}

/** The leaf's heaviest class. A leaf lists its classes in order, so ties go to the lower. */
export function winnerOf(words: Int32Array, leaf: number): number {
  let winner = 0;
  let most = 0;
  for (let at = leaf + 1, left = -words[leaf]!, weight = 0; left > 0; at++) {
    const label = words[at]! >> WEIGHT_BITS;
    weight = (label === words[at - 1]! >> WEIGHT_BITS ? weight : 0) + (words[at]! & WEIGHT_MASK);
    left -= words[at]! & WEIGHT_MASK;
    if (weight > most) {
      winner = label;
      most = weight;
    }
  }
  return winner;
}
