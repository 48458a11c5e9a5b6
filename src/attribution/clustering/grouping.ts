import { mean, pick, range, sum } from "../../core/lists.ts";
import type { Task } from "../../core/runtime.ts";
import { meanOf, meanSimilarity, similaritiesToRest } from "../../style/vectors/means.ts";
import { type ClusterItem, centredVectors } from "./centring.ts";
import { averageLinkage, cutInto } from "./linkage.ts";
import { type Disc, placeDiscs } from "./map.ts";
import { naturalCut } from "./natural-cut.ts";
import { pairProducts } from "./pairs.ts";

export interface GroupingRequest {
  /** Distinct texts; at least one. */
  readonly items: readonly ClusterItem[];
  /** How many files have each text. It sizes the map and moves no text between parts. */
  readonly copies: readonly number[];
  readonly parts?: number;
  readonly seed: number;
}

/** A group, or a file that stands alone. */
export interface Cluster extends Disc {
  /** The most typical first. */
  readonly members: readonly { readonly item: number; readonly fit: number }[];
  readonly size: number;
  readonly tightness: number;
  /** The most similar other cluster that has several files. */
  readonly nearest?: { readonly part: number; readonly similarity: number };
}

export interface Grouping {
  /** Largest first. */
  readonly parts: readonly Cluster[];
  readonly layoutDisagreement: number;
}

export const groupingTask: Task<GroupingRequest, Grouping> = {
  name: "group",
  async run({ items, copies, parts: count, seed }, host): Promise<Grouping> {
    const { vectors, layoutDisagreement } = await centredVectors(items, host);
    // Centring makes the average product negative, and much so among a few files.
    const average = meanSimilarity(vectors);
    const aboveAverage = (product: number): number => Math.min(1, product - average);
    const withModel = items[0]!.embedding !== undefined;
    const tree = averageLinkage(await pairProducts(vectors, host));
    const sizeOf = (members: readonly number[]): number => sum(pick(copies, members));
    const sets = (count === undefined ? naturalCut(tree, average, withModel) : cutInto(tree, count)).sort(
      (a, b) => sizeOf(b) - sizeOf(a) || a[0]! - b[0]!,
    );

    const sizes = sets.map(sizeOf);
    const centres = sets.map((set) => (set.length === 1 ? vectors[set[0]!]! : meanOf(pick(vectors, set))));
    const between = await pairProducts(centres, { ...host, advance: () => {} });
    const discs = placeDiscs(sizes, (one, other) => between.get(one, other), seed);
    const groups = range(sets.length).filter((part) => sizes[part]! > 1);
    const nearestTo = (own: number): Cluster["nearest"] => {
      const others = groups.filter((other) => other !== own);
      if (others.length === 0) return undefined;
      const part = others.reduce((best, other) =>
        between.get(own, other) > between.get(own, best) ? other : best,
      );
      return { part, similarity: aboveAverage(between.get(own, part)) };
    };
    const parts = sets.map((set, index): Cluster => {
      const fits = set.length === 1 ? [1] : similaritiesToRest(pick(vectors, set)).map(aboveAverage);
      return {
        ...discs[index]!,
        members: set.map((item, at) => ({ item, fit: fits[at]! })).sort((a, b) => b.fit - a.fit),
        size: sizes[index]!,
        tightness: mean(fits),
        nearest: nearestTo(index),
      };
    });
    return { parts, layoutDisagreement };
  },
};
