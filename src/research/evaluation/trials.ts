import { InputError } from "../../core/errors.ts";
import { compareText, pick, range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import type { KnownWork } from "../../style/models/known-work.ts";
import type { Split } from "../../style/splits/split.ts";

/** One model to fit, and the work to try it on. */
export interface Trial {
  readonly train: readonly KnownWork[];
  readonly test: readonly KnownWork[];
  /** Work by people kept out of training on purpose. */
  readonly strangers: readonly KnownWork[];
  readonly seed: number;
}

export interface Protocol {
  readonly split: Split;
  readonly folds?: number;
  readonly repeats: number;
  readonly seed: number;
}

export function authorsOf(works: readonly { readonly author: string }[]): Set<string> {
  return new Set(works.map((work) => work.author));
}

/** Every repeat splits afresh, with the next seed. */
export function crossValidation(
  works: readonly KnownWork[],
  { split, folds, repeats, seed: first }: Protocol,
): Trial[] {
  return range(repeats).flatMap((repeat) => {
    const seed = first + repeat;
    return split.folds(works, { folds, seed }).map((fold) => ({
      train: pick(works, fold.train),
      test: pick(works, fold.test),
      strangers: [],
      seed,
    }));
  });
}

/** A file whose author the model has not met has no right answer. */
export function answerable({ train, test }: Trial): KnownWork[] {
  const known = authorsOf(train);
  return known.size < 2 ? [] : test.filter((work) => known.has(work.author));
}

export function requireAnswerable(trials: readonly Trial[]): void {
  if (trials.some(isScorable)) return;
  throw new InputError(
    "No held-out file has its author among the training files, so nothing can be scored.\nUse a split that leaves each author on both sides, such as --split k-fold.",
  );
}

/** Takes the test files of authors with no training file for strangers' work. */
export function withOutsidersAsStrangers(trial: Trial): Trial {
  const known = authorsOf(trial.train);
  return {
    ...trial,
    test: answerable(trial),
    strangers: trial.test.filter((work) => !known.has(work.author)),
  };
}

/** Keeps half of the authors, with all their work, out of each trial. The halves take turns. */
export function withHalfAsStrangers(trials: readonly Trial[]): Trial[] {
  return trials.map(({ train, test, seed }, index) => {
    // No fold changes this order, so one fold's strangers are the next one's known authors.
    const everyone = worksOf({ train, test, strangers: [], seed });
    const authors = new Random(seed, "strangers").shuffled(authorsOf(everyone));
    const strangers = new Set(authors.filter((_, rank) => (rank + index) % 2 === 0));
    const isKnown = (work: KnownWork): boolean => !strangers.has(work.author);
    return {
      train: train.filter(isKnown),
      test: test.filter(isKnown),
      strangers: everyone.filter((work) => !isKnown(work)),
      seed,
    };
  });
}

export function isScorable(trial: Trial): boolean {
  return answerable(trial).length > 0;
}

/** Every work of a trial, in the order of their hashes, which no fold changes. */
export function worksOf({ train, test, strangers }: Trial): KnownWork[] {
  return [...train, ...test, ...strangers].sort((a, b) => compareText(a.digest, b.digest));
}
