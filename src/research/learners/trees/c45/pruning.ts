import { wilsonInterval } from "../../../../core/statistics.ts";
import type { C45Node } from "./growing.ts";

const CONFIDENCE = 0.25;
/** The normal deviate of that confidence as C4.5 has it, read between two entries of a table. */
const DEVIATE = 0.6925;
/** A subtree must save more predicted errors than this to stay. */
const LEAST_SAVING = 0.1;

/** Quinlan's U₂₅%(E, N): the upper confidence limit of a leaf's error rate. */
export function pessimisticRate(errors: number, cases: number): number {
  return errors === 0
    ? 1 - CONFIDENCE ** (1 / cases)
    : wilsonInterval((errors + 0.5) / cases, cases, DEVIATE)[1];
}

/** From the bottom up, makes a leaf of each subtree that is not predicted to err less than one. */
export function prune(nodes: readonly C45Node[]): void {
  const predicted = new Map<C45Node, number>();
  for (const node of nodes.toReversed()) {
    const { rows, errors, split } = node;
    const asLeaf = rows.length * pessimisticRate(errors, rows.length);
    const asTree = split ? predicted.get(split.left)! + predicted.get(split.right)! : asLeaf;
    if (asLeaf <= asTree + LEAST_SAVING) node.split = undefined;
    predicted.set(node, node.split ? asTree : asLeaf);
  }
}
