// How many people have each feature. What few have is evidence, and what the task forces on everyone is not.

import { sum } from "../../core/lists.ts";
import { type Fingerprint, VIEWS, type View } from "./fingerprint.ts";

/** Stands where there is no feature, starter code, or a repeat of a feature within its file. */
export const NONE: number = 0;
/** Stands for every feature that only one person has. Higher ids are shared features. */
export const UNIQUE: number = 1;

/** One view of all the files of a task. */
export interface WeightedView {
  /** For each file, the id of the feature at each position. */
  readonly features: readonly Int32Array[];
  /** By id, from nearly 0 for what everyone has to 1 for what one person has. */
  readonly weights: Float32Array;
  /** By id, how many people have it. */
  readonly holders: Int32Array;
  /** For each file, the sum of its features' weights. */
  readonly totals: Float64Array;
}

export type WeightedViews = Readonly<Record<View, WeightedView>>;

/** Counts the people who have each hash. A `Map` would take five times the memory, and holds 16 million at most. */
class Tally {
  /** Each slot has a hash, the last file that held it, and a count. */
  private readonly slots: Int32Array;
  private readonly size: number;

  constructor(mostHashes: number) {
    this.size = Math.ceil(1.25 * mostHashes) + 1;
    this.slots = new Int32Array(3 * this.size);
  }

  slotOf(hash: number): number {
    let slot = 3 * ((hash >>> 0) % this.size);
    while (this.slots[slot] !== hash && this.slots[slot] !== 0)
      slot = slot + 3 === this.slots.length ? 0 : slot + 3;
    this.slots[slot] = hash;
    return slot;
  }

  /** Replaces each hash of a file by its slot plus one, or by `NONE`. */
  count(hashes: Int32Array, file: number, people: readonly number[]): void {
    const { slots } = this;
    for (let at = 0; at < hashes.length; at++) {
      if (hashes[at] === NONE) continue;
      const slot = this.slotOf(hashes[at]!);
      const [last, count] = [slots[slot + 1]!, slots[slot + 2]!];
      const isIgnored = count < 0 || (count > 0 && last === file);
      hashes[at] = isIgnored ? NONE : slot + 1;
      if (isIgnored) continue;
      if (count === 0 || people[last] !== people[file]) slots[slot + 2]!++;
      slots[slot + 1] = file;
    }
  }

  ignore(hashes: Int32Array): void {
    for (const hash of hashes) if (hash !== NONE) this.slots[this.slotOf(hash) + 2] = -1;
  }

  /** Replaces what `count` left by ids, and gives the number of holders of each id. */
  number(files: readonly Int32Array[]): Int32Array {
    const { slots } = this;
    const holders = [0, 1];
    for (let slot = 0; slot < slots.length; slot += 3)
      slots[slot + 1] = slots[slot + 2]! > 1 ? holders.push(slots[slot + 2]!) - 1 : UNIQUE;
    for (const own of files)
      for (let at = 0; at < own.length; at++) if (own[at] !== NONE) own[at] = slots[own[at]!]!;
    return Int32Array.from(holders);
  }
}

function weigh(
  features: readonly Int32Array[],
  people: readonly number[],
  starter: readonly Int32Array[],
): WeightedView {
  const tally = new Tally(sum([...features, ...starter].map(({ length }) => length)));
  for (const hashes of starter) tally.ignore(hashes);
  for (const [file, hashes] of features.entries()) tally.count(hashes, file, people);
  const holders = tally.number(features);
  return weighted(features, holders, holders, new Set(people).size);
}

/** `independent` counts, by id, the people who may have come to a feature by themselves. */
function weighted(
  features: readonly Int32Array[],
  holders: Int32Array,
  independent: Int32Array,
  people: number,
): WeightedView {
  // The square of the inverse document frequency, as in a TF-IDF cosine.
  const weights = new Float32Array(independent).map(
    (count) => count && (Math.log((people + 1) / count) / Math.log(people + 1)) ** 2,
  );
  const totals = new Float64Array(features.length);
  for (const [file, own] of features.entries())
    for (let at = 0; at < own.length; at++) totals[file]! += weights[own[at]!]!;
  return { features, weights, holders, totals };
}

/** Counts each ring, given by one file of each member, as two people. Otherwise a large one would look like starter code. */
export function withRingsAsPairs(
  views: WeightedViews,
  rings: readonly (readonly number[])[],
  people: number,
): WeightedViews {
  if (rings.length === 0) return views;
  const reweigh = ({ features, holders }: WeightedView): WeightedView => {
    const independent = holders.slice();
    const inRing = new Int32Array(holders.length);
    for (const ring of rings) {
      for (const file of ring)
        for (const id of features[file]!)
          if (id > UNIQUE && ++inRing[id]! > 2) independent[id] = Math.max(2, independent[id]! - 1);
      for (const file of ring) for (const id of features[file]!) inRing[id] = 0;
    }
    return weighted(features, holders, independent, people);
  };
  return Object.fromEntries(VIEWS.map((view) => [view, reweigh(views[view])])) as Record<View, WeightedView>;
}

/** It overwrites the files' fingerprints, to halve the memory. One person's files must stand together. */
export function weighViews(
  files: readonly Fingerprint[],
  people: readonly number[],
  starter: readonly Fingerprint[],
): WeightedViews {
  const inView = (some: readonly Fingerprint[], view: View): Int32Array[] => some.map((each) => each[view]);
  return Object.fromEntries(
    VIEWS.map((view) => [view, weigh(inView(files, view), people, inView(starter, view))]),
  ) as Record<View, WeightedView>;
}
