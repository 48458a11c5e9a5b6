import { range } from "../../core/lists.ts";
import type { PairMatrix } from "./pairs.ts";

export type Dendrogram =
  | { readonly size: number; readonly item: number }
  | {
      readonly size: number;
      readonly parts: readonly [Dendrogram, Dendrogram];
      /** The mean over pairs with one item in each part. */
      readonly similarity: number;
    };

export type Join = Extract<Dendrogram, { similarity: number }>;

/** Average linkage by a chain of nearest neighbours, in quadratic time. It overwrites `similarities`. */
export function averageLinkage(similarities: PairMatrix): Dendrogram {
  const open = range(similarities.count);
  const trees: Dendrogram[] = open.map((item) => ({ size: 1, item }));
  const chain: number[] = [];
  while (open.length > 1) {
    if (chain.length === 0) chain.push(open[0]!);
    const last = chain.at(-1)!;
    const before = chain.at(-2);
    // Ties go to the link before, or the chain could circle.
    let nearest = before ?? open.find((other) => other !== last)!;
    let similarity = similarities.get(last, nearest);
    for (const other of open) {
      if (other === last || !(similarities.get(last, other) > similarity)) continue;
      nearest = other;
      similarity = similarities.get(last, other);
    }
    if (nearest !== before) {
      chain.push(nearest);
      continue;
    }
    chain.length -= 2;
    open.splice(open.indexOf(last), 1);
    const parts = [trees[nearest]!, trees[last]!] as const;
    const size = parts[0].size + parts[1].size;
    for (const other of open) {
      if (other === nearest) continue;
      const total =
        parts[0].size * similarities.get(nearest, other) + parts[1].size * similarities.get(last, other);
      similarities.set(nearest, other, total / size);
    }
    trees[nearest] = { size, parts, similarity };
  }
  return trees[open[0]!]!;
}

/** The largest subtrees whose top join holds. A tree can be as deep as it is large, so nothing recurses. */
function subtrees(root: Dendrogram, holds: (join: Join) => boolean): Dendrogram[] {
  const found: Dendrogram[] = [];
  const waiting = [root];
  for (const tree of waiting) {
    if ("item" in tree || holds(tree)) found.push(tree);
    else waiting.push(...tree.parts);
  }
  return found;
}

function itemsOf(tree: Dendrogram): number[] {
  return subtrees(tree, () => false)
    .flatMap((leaf) => ("item" in leaf ? [leaf.item] : []))
    .sort((a, b) => a - b);
}

/** Splits the tree from the top, down to the joins that hold. */
export function cutWhere(root: Dendrogram, holds: (join: Join) => boolean): number[][] {
  return subtrees(root, holds).map(itemsOf);
}

/** Undoes the weakest joins until there are `count` parts, which is at most the tree's size. */
export function cutInto(root: Dendrogram, count: number): number[][] {
  const strength = (tree: Dendrogram): number =>
    "item" in tree ? Number.POSITIVE_INFINITY : tree.similarity;
  const trees = [root];
  while (trees.length < count) {
    const weakest = trees.reduce((least, tree) => (strength(tree) < strength(least) ? tree : least));
    trees.splice(trees.indexOf(weakest), 1, ...(weakest as Join).parts);
  }
  return trees.map(itemsOf);
}
