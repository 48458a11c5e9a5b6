// How alike two files are. docs/research/benchmarks.md says how the constants were chosen.

import { sum } from "../../core/lists.ts";
import { NORMALISED_VIEWS, VIEWS, type View, WRITTEN_VIEWS } from "./fingerprint.ts";
import { UNIQUE, type WeightedView, type WeightedViews } from "./rarity.ts";

/** Added to each file's weight in a cosine, so that files with little that is rare cannot score high. */
const PRIOR = { written: 3, normalised: 8 } as const;
const DETAILS_SHARE: number = 0.5;
/** Normalising makes honest answers more alike too. */
const NORMALISED_SCALE: number = 0.9;
/** Within a passage, what is not shared counts against it by this much. */
const MISMATCH_COST: number = 0.5;
/** A passage of this weight scores one half. */
const HALF_PASSAGE: number = 115;
/** Names and layout always count this much, since they tell which of several like files a copy came from. */
const WRITTEN_SHARE: number = 0.25;
/** Two files that share less weight than this may have met by chance. Structure and surface add up. */
const ENOUGH = { structure: 60, surface: 90 } as const;

export interface Similarity {
  /** From 0 to 1. */
  readonly score: number;
  /** From 0, where the files share nothing rare, to 1, where they share enough to rule out chance. */
  readonly support: number;
}

/** One view, with the features of one file marked. */
class MarkedView {
  readonly view: WeightedView;
  /** By id, the weight of each feature that the file has, and otherwise 0. */
  readonly marks: Float32Array;
  private file: number = 0;

  constructor(view: WeightedView) {
    this.view = view;
    this.marks = new Float32Array(view.weights.length);
  }

  mark(file: number): void {
    const { features, weights } = this.view;
    for (const id of features[this.file]!) this.marks[id] = 0;
    for (const id of features[file]!) if (id > UNIQUE) this.marks[id] = weights[id]!;
    this.file = file;
  }

  sharedWith(other: number): number {
    const [ids, { marks }] = [this.view.features[other]!, this];
    let shared = 0;
    for (let at = 0; at < ids.length; at++) shared += marks[ids[at]!]!;
    return shared;
  }

  cosine(other: number, shared: number, prior: number): number {
    const { totals } = this.view;
    return shared / Math.sqrt((totals[this.file]! + prior) * (totals[other]! + prior));
  }
}

/** The weight of the best stretch of the other file, by Kadane's algorithm. It finds one function in a long file. */
function bestPassage(views: readonly MarkedView[], other: number): number {
  const gains = new Float32Array(views[0]!.view.features[other]!.length);
  for (const { view, marks } of views) {
    const [ids, { weights }] = [view.features[other]!, view];
    for (let at = 0; at < ids.length; at++)
      gains[at]! += marks[ids[at]!] || -MISMATCH_COST * weights[ids[at]!]!;
  }
  let [best, current] = [0, 0];
  for (let at = 0; at < gains.length; at++) {
    current = Math.max(0, current + gains[at]!);
    best = Math.max(best, current);
  }
  return best;
}

/**
 * Gives, for a file, a function that compares others with it. That holds until it is asked for the next file. The
 * score is mostly the highest of three: the whole files as written, the whole files normalised, and one passage.
 */
export function similarity(views: WeightedViews): (file: number) => (other: number) => Similarity {
  const marked = Object.fromEntries(VIEWS.map((view) => [view, new MarkedView(views[view])])) as Record<
    View,
    MarkedView
  >;
  const normalised = NORMALISED_VIEWS.map((view) => marked[view]);
  const compare = (other: number): Similarity => {
    const shared = new Map(VIEWS.map((view) => [view, marked[view].sharedWith(other)]));
    const cosines = (some: readonly View[], prior: number): number =>
      sum(some.map((view) => marked[view].cosine(other, shared.get(view)!, prior)));
    const sharedIn = (some: readonly View[]): number => sum(some.map((view) => shared.get(view)!));
    const asWritten =
      (cosines(WRITTEN_VIEWS, PRIOR.written) + DETAILS_SHARE * cosines(["details"], PRIOR.written)) /
      (WRITTEN_VIEWS.length + DETAILS_SHARE);
    const asNormalised = (NORMALISED_SCALE * cosines(NORMALISED_VIEWS, PRIOR.normalised)) / normalised.length;
    const passage = bestPassage(normalised, other);
    const best = Math.max(asWritten, asNormalised, passage / (passage + HALF_PASSAGE));
    return {
      score: (1 - WRITTEN_SHARE) * best + WRITTEN_SHARE * asWritten,
      support: Math.min(
        1,
        sharedIn(NORMALISED_VIEWS) / ENOUGH.structure +
          sharedIn(["names", "typing", "details"]) / ENOUGH.surface,
      ),
    };
  };
  return (file) => {
    for (const view of VIEWS) marked[view].mark(file);
    return compare;
  };
}
