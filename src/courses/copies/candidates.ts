// Finds the files that are worth comparing with each file, in time that grows with the files and not with their pairs.

import { range } from "../../core/lists.ts";
import type { View } from "./fingerprint.ts";
import { UNIQUE, type WeightedView, type WeightedViews } from "./rarity.ts";

const SEARCHED_VIEWS: readonly View[] = ["normalisedRuns", "normalisedUses", "statementPairs", "names"];
/** A file meets this many of a feature's holders on each side of it. The members of a large ring meet in a chain. */
const REACH: number = 8;

/** Lists the files that hold each shared feature, in rising order. */
class InvertedIndex {
  private readonly view: WeightedView;
  private readonly starts: Int32Array;
  private readonly files: Int32Array;
  /** For each feature, where the next file to be searched for stands in its list. */
  private readonly cursors: Int32Array;

  constructor(view: WeightedView) {
    this.view = view;
    const { features, holders } = view;
    const starts = new Int32Array(holders.length + 1);
    for (const own of features)
      for (let at = 0; at < own.length; at++) if (own[at]! > UNIQUE) starts[own[at]! + 1]!++;
    for (let id = 0; id < holders.length; id++) starts[id + 1]! += starts[id]!;
    const [files, cursors] = [new Int32Array(starts.at(-1)!), starts.slice()];
    for (const [file, own] of features.entries())
      for (let at = 0; at < own.length; at++) if (own[at]! > UNIQUE) files[cursors[own[at]!]!++] = file;
    [this.starts, this.files, this.cursors] = [starts, files, starts.slice()];
  }

  /** Adds the weight that the file shares with others to `shared`, and lists in `met` those that were at 0. */
  search(file: number, shared: Float32Array, met: number[]): void {
    const { starts, files, cursors, view } = this;
    for (const id of view.features[file]!) {
      if (id <= UNIQUE) continue;
      const end = starts[id + 1]!;
      const own = cursors[id]!++;
      const weight = view.weights[id]!;
      for (let at = Math.max(starts[id]!, own - REACH); at < end; at++) {
        // Archived files stand last, so the end of the list is always met.
        if (at > own + REACH) at = Math.max(at, end - REACH);
        const other = files[at]!;
        if (shared[other] === 0) met.push(other);
        shared[other]! += weight;
      }
    }
  }
}

function highest(items: readonly number[], count: number, valueOfItem: (item: number) => number): number[] {
  const best: { item: number; value: number }[] = [];
  for (const item of items) {
    const value = valueOfItem(item);
    if (best.length >= count && value <= best.at(-1)!.value) continue;
    best.splice(best.findLastIndex((other) => other.value >= value) + 1, 0, { item, value });
    if (best.length > count) best.pop();
  }
  return best.map(({ item }) => item);
}

/** For each of the first `count` files, the others that share most with it, for their size or at all. */
export function candidates(
  views: WeightedViews,
  count: number,
  most: number,
  people: readonly number[],
): number[][] {
  const searched = SEARCHED_VIEWS.map((view) => views[view]);
  const indexes = searched.map((view) => new InvertedIndex(view));
  const sizes = people.map((_, file) =>
    Math.sqrt(searched.reduce((size, { totals }) => size + totals[file]!, 1)),
  );
  const shared = new Float32Array(people.length);
  return range(count).map((file) => {
    const met: number[] = [];
    for (const index of indexes) index.search(file, shared, met);
    const others = (met.length > 2 * most ? met : range(people.length)).filter(
      (other) => people[other] !== people[file],
    );
    const chosen = new Set([
      ...highest(others, most, (other) => shared[other]! / sizes[other]!),
      ...highest(others, most / 2, (other) => shared[other]!),
    ]);
    for (const other of met) shared[other] = 0;
    return [...chosen];
  });
}
