import type { Random } from "../../../core/random.ts";

/** The best split of a node so far. */
export class NodeSplit {
  column = -1;
  /** The last bin that goes left. */
  bin = 0;
  threshold = 0;
  /** Σ (class weight)² ÷ side's weight, over both sides: it rises as their Gini impurity falls. */
  purity = 0;
}

export interface Splitter {
  /** Replaces `best` if this column splits the current node better. Returns false if the column is constant. */
  consider(column: number, best: NodeSplit, random: Random): boolean;
}
