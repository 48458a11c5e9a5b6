import { cutWhere, type Dendrogram } from "./linkage.ts";

/** Similarities above the batch's average, chosen on contest and coursework corpora in three languages. */
const Needed = { atFirst: 0.11, perDoubling: 0.016, bySingles: 0.07 } as const;
/** A model's embedding spreads all similarities wider. */
const MODEL_STRETCH = 1.8;
/** Beyond this many authors, raising the threshold further only breaks up true groups. */
const MOST_AUTHORS = 256;

/**
 * Cuts where likeness falls to what chance gives. A criterion such as the silhouette would find some best
 * number of groups in any batch; a fixed threshold leaves unrelated files alone.
 */
export function naturalCut(tree: Dendrogram, average: number, withModel: boolean): number[][] {
  const stretch = withModel ? MODEL_STRETCH : 1;
  const roughCount = cutWhere(
    tree,
    ({ similarity }) => similarity - average > stretch * Needed.atFirst,
  ).length;
  // The more authors there are, the closer the nearest stranger comes.
  const threshold = Needed.perDoubling * Math.log2(Math.min(MOST_AUTHORS, Math.max(2, roughCount)));
  return cutWhere(tree, ({ similarity, parts }) => {
    // One pair may be alike by chance, but a mean over many pairs seldom is.
    const margin = Needed.bySingles / Math.sqrt(parts[0].size * parts[1].size);
    return similarity - average > stretch * (threshold + margin);
  });
}
