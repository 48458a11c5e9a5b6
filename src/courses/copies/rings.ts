// Finds files that many people have nearly whole. What they share is common only because it was passed around.

import { DisjointSets } from "../../core/disjoint-sets.ts";
import { indicesByValue, range } from "../../core/lists.ts";
import { UNIQUE, type WeightedView, type WeightedViews } from "./rarity.ts";

/** Of a file's runs. Answers that fill in the same starter code differ by more. */
const NEARLY_ALL: number = 0.8;
/** Shorter files can coincide. They do so less often in their names than in their structure. */
const FEWEST_RUNS = { normalisedRuns: 100, names: 50 } as const;
const FEWEST_MEMBERS: number = 3;

/** Joins the files that have nearly all of each other's features in one view. */
function joinTwins(
  sets: DisjointSets,
  { features, holders }: WeightedView,
  fewest: number,
  candidates: readonly (readonly number[])[],
  answering: readonly number[],
): void {
  const heldBy = new Int32Array(holders.length).fill(-1);
  for (const [file, others] of candidates.entries()) {
    const isTelling = (id: number): boolean => id > 0 && 2 * holders[id]! <= answering[file]!;
    const own = features[file]!.filter(isTelling);
    if (own.length < fewest) continue;
    for (const id of own) if (id > UNIQUE) heldBy[id] = file;
    for (const other of others) {
      let shared = 0;
      for (const id of features[other]!) if (heldBy[id] === file) shared++;
      if (
        shared >= NEARLY_ALL * own.length &&
        shared >= NEARLY_ALL * features[other]!.filter(isTelling).length
      )
        sets.join(file, other);
    }
  }
}

/**
 * Gives one file for each member of each ring. `candidates` lists the files that are near each of the class's, and
 * `answering` says for each file how many people answered its exercise. More than half of them are no ring. Where
 * the task leaves little choice of structure, only the names show a ring.
 */
export function findRings(
  views: WeightedViews,
  candidates: readonly (readonly number[])[],
  people: readonly number[],
  answering: readonly number[],
): number[][] {
  const sets = new DisjointSets();
  for (const view of ["normalisedRuns", "names"] as const)
    joinTwins(sets, views[view], FEWEST_RUNS[view], candidates, answering);
  return [...indicesByValue(range(people.length).map((file) => sets.find(file))).values()]
    .map((files) => [...new Map(files.map((file) => [people[file], file])).values()])
    .filter(({ length }) => length >= FEWEST_MEMBERS);
}
