// The cost of a fit is counted in training files, and an analysis may spend a share of what the main run did.

import { mean, sum } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { isRecipe, type Method } from "../../../style/methods/method.ts";
import { withWorks } from "../needs.ts";
import { answerable, authorsOf, type Trial } from "../trials.ts";
import type { MainRun } from "./analysis.ts";
import type { AnalysisBasis } from "./schema.ts";

const MOST_FILES = 10_000;
/** Recipes fit this many in seconds, so a small corpus is not cut down for the sake of a ratio. */
const FEWEST_FOR_RECIPES = 2000;
/** The embedding passes more often over fewer files, so a small fit costs more than its size says. */
const SHARE_FOR_VIEWS = 0.75;
const FEWEST_AUTHORS = 10;

export function budgetOf({ trials }: MainRun, method: Method): number {
  const spent = sum(trials.map(({ train }) => train.length));
  return Math.min(
    MOST_FILES,
    isRecipe(method) ? Math.max(FEWEST_FOR_RECIPES, spent) : SHARE_FOR_VIEWS * spent,
  );
}

export function firstRepeat({ trials }: MainRun): Trial[] {
  return trials.filter(({ seed }) => seed === trials[0]!.seed);
}

/** The trained authors in a random order, but for those with nothing to test, who come last. */
export function drawAuthors(trial: Trial, random: Random): string[] {
  return [
    ...new Set([
      ...random.shuffled(authorsOf(answerable(trial))),
      ...random.shuffled(authorsOf(trial.train)),
    ]),
  ];
}

export function withAuthors(trial: Trial, authors: readonly string[]): Trial {
  const kept = new Set(authors);
  return withWorks(trial, (works) => works.filter(({ author }) => kept.has(author)));
}

/**
 * Takes as many of the first trials as a budget of `files` allows. If it allows none, takes the first with a sample
 * of its authors.
 */
export function withinBudget(trials: readonly Trial[], files: number): Trial[] {
  const first = trials[0]!;
  const share = files / first.train.length;
  if (share >= 1) return trials.slice(0, Math.floor(share));
  const authors = drawAuthors(first, new Random(first.seed, "sample of authors"));
  const count = Math.max(FEWEST_AUTHORS, Math.floor(share * authors.length));
  return [count >= authors.length ? first : withAuthors(first, authors.slice(0, count))];
}

export function basisOf({ name }: Method, trials: readonly Trial[]): AnalysisBasis {
  return {
    contender: name,
    folds: trials.length,
    authors: authorsOf(trials.flatMap(({ train }) => train)).size,
  };
}

/** 1, 2, 5, 10, 20 and so on, as far as they stay well below `most`. */
export function sizesBelow(most: number): number[] {
  const sizes: number[] = [];
  for (let power = 1; power < most; power *= 10) sizes.push(power, 2 * power, 5 * power);
  return sizes.filter((size) => size <= 0.7 * most);
}

/** The fewest authors that any of the trials trains on, and the mean number of training files of an author. */
export function trainingSize(trials: readonly Trial[]): { authors: number; filesEach: number } {
  const counts = trials.map(({ train }) => authorsOf(train).size);
  const filesEach = mean(trials.map(({ train }, index) => train.length / counts[index]!));
  return { authors: Math.min(...counts), filesEach };
}
