import { Random } from "../../../core/random.ts";
import { BestSplitter } from "./best-splitter.ts";
import type { Binned } from "./binned.ts";
import { NodeRows } from "./node-rows.ts";
import { RandomSplitter } from "./random-splitter.ts";
import { NodeSplit, type Splitter } from "./splitter.ts";
import { TreeWriter, WEIGHT_MASK } from "./tree.ts";

export type ForestSettings = {
  readonly trees: number;
  /** 0 for no limit. */
  readonly maxDepth: number;
  /** The fewest distinct rows in a leaf, and in a node that is split. */
  readonly minLeaf: number;
  readonly minSplit: number;
  readonly bootstrap: boolean;
};

/** Everything that determines a forest. */
export type ForestPlan = {
  readonly binned: Binned;
  readonly settings: ForestSettings;
  readonly thresholds: "best" | "random";
  readonly seed: number;
};

/** Grows any of a forest's trees, by its number. */
export class Grower {
  /** How often each row was drawn for the last tree. */
  readonly weights: Uint8Array;
  private readonly plan: ForestPlan;
  private readonly node: NodeRows;
  private readonly splitter: Splitter;
  private readonly writer: TreeWriter;
  private readonly columns: Int32Array;

  constructor(plan: ForestPlan) {
    const { rows, columns } = plan.binned.matrix;
    this.plan = plan;
    this.weights = new Uint8Array(rows);
    this.node = new NodeRows(plan.binned);
    const Kind = plan.thresholds === "best" ? BestSplitter : RandomSplitter;
    this.splitter = new Kind(this.node, plan.settings.minLeaf);
    this.writer = new TreeWriter(rows);
    this.columns = new Int32Array(columns);
  }

  grow(tree: number): Int32Array {
    const { node, writer, weights, columns } = this;
    const { maxDepth, minLeaf, minSplit, bootstrap } = this.plan.settings;
    const random = new Random(this.plan.seed, `tree ${tree}`);
    for (let column = 0; column < columns.length; column++) columns[column] = column;
    weights.fill(bootstrap ? 0 : 1);
    for (let draw = 0; bootstrap && draw < weights.length; draw++) {
      const row = random.below(weights.length);
      weights[row] = Math.min(WEIGHT_MASK, weights[row]! + 1);
    }
    const waiting = [{ start: 0, end: node.plant(weights), depth: 0, rightOf: -1 }];
    while (waiting.length > 0) {
      const { start, end, depth, rightOf } = waiting.pop()!;
      if (rightOf >= 0) writer.startRight(rightOf);
      node.enter(start, end);
      const best = new NodeSplit();
      const isLarge = end - start >= Math.max(minSplit, 2 * minLeaf);
      if (isLarge && node.classCount > 1 && depth < (maxDepth || Infinity)) this.search(best, random);
      if (best.column < 0) {
        writer.leaf(node.weight);
        for (let index = 0; index < node.classCount; index++)
          writer.vote(node.labels[index]!, node.totals[index]!);
        continue;
      }
      const middle = node.divide(best.column, best.bin);
      waiting.push(
        { start: middle, end, depth: depth + 1, rightOf: writer.split(best.column, best.threshold) },
        { start, end: middle, depth: depth + 1, rightOf: -1 },
      );
    }
    return writer.finish();
  }

  /** As scikit-learn does: ⌊√p⌋ columns, constant or not, and then more until one is not constant. */
  private search(best: NodeSplit, random: Random): void {
    const { columns, splitter, node } = this;
    const wanted = Math.floor(Math.sqrt(columns.length));
    let varies = false;
    // No split is purer than one into two single classes.
    for (let drawn = 0; drawn < wanted && best.purity < node.weight; drawn++) {
      if (splitter.consider(draw(columns, drawn, random), best, random)) varies = true;
    }
    if (varies) return;
    const present = this.presentColumns();
    for (let drawn = 0; drawn < present.length; drawn++) {
      if (splitter.consider(draw(present, drawn, random), best, random)) return;
    }
  }

  /** The columns that are not all zero in the node: in wide data, few of them. */
  private presentColumns(): Int32Array {
    const { rows, start, end, binned } = this.node;
    const { starts, indices } = binned.matrix;
    const present = new Set<number>();
    for (let place = start; place < end; place++) {
      const row = binned.sources[rows[place]!]!;
      for (let at = starts[row]!; at < starts[row + 1]!; at++) present.add(indices[at]!);
    }
    return Int32Array.from(present);
  }
}

/** One step of a shuffle: an item that is not among the first `drawn`, which it then joins. */
function draw(items: Int32Array, drawn: number, random: Random): number {
  const place = drawn + random.below(items.length - drawn);
  const item = items[place]!;
  items[place] = items[drawn]!;
  items[drawn] = item;
  return item;
}
