import { mean, range, sum } from "../../core/lists.ts";
import type { AuthorTally, Interval } from "../evaluation/intervals.ts";
import { wilson95 } from "../evaluation/intervals.ts";
import { type Design, testedIn } from "./design.ts";
import type { GroupScores } from "./schema.ts";

export interface Estimate {
  readonly value: number;
  readonly variance: number;
  /** How many independent trials the authors are worth, where the variance cannot say. */
  readonly trials: number;
}

/**
 * Wilson's interval at the number of trials that would give this variance (Korn and Graubard, 1998). Unlike a
 * bootstrap, it does not shrink to a point when twenty authors are all right.
 */
export function intervalOf({ value, variance, trials }: Estimate): Interval {
  return wilson95(value, variance > 1e-12 ? (value * (1 - value)) / variance : trials);
}

/**
 * The variance is that of a ratio under cluster sampling, since the results of one author's files are not
 * independent.
 */
export function balancedAccuracyOf(design: Design, predicted: ArrayLike<number>): Estimate {
  const { authorOf, groupOf, groupCount, folds } = design;
  const tallies = range(groupCount).map(() => new Map<number, AuthorTally>());
  for (const [place, file] of testedIn(folds).entries()) {
    const group = groupOf[file]!;
    const { part = 0, whole = 0 } = tallies[group]!.get(authorOf[file]!) ?? {};
    tallies[group]!.set(authorOf[file]!, {
      part: part + Number(predicted[place] === group),
      whole: whole + 1,
    });
  }
  const groups = tallies.map((own) => {
    const authors = [...own.values()];
    const files = sum(authors.map(({ whole }) => whole));
    const recall = sum(authors.map(({ part }) => part)) / (files || 1);
    const squares = sum(authors.map(({ part, whole }) => ((part - recall * whole) / files) ** 2));
    return { recall, variance: (squares * own.size) / Math.max(own.size - 1, 1), share: 1 / own.size };
  });
  return {
    value: mean(groups.map(({ recall }) => recall)),
    variance: mean(groups.map(({ variance }) => variance)) / groupCount,
    trials: groupCount / mean(groups.map(({ share }) => share)),
  };
}

/** `inflation` multiplies the variance. */
export function scoreGroups(design: Design, predicted: ArrayLike<number>, inflation: number): GroupScores {
  const groups = range(design.groupCount);
  const confusion = groups.map(() => groups.map(() => 0));
  for (const [place, file] of testedIn(design.folds).entries())
    confusion[design.groupOf[file]!]![predicted[place]!]!++;
  const counts = groups.map((group) => ({
    right: confusion[group]![group]!,
    actual: sum(confusion[group]!),
    said: sum(confusion.map((row) => row[group]!)),
  }));
  const estimate = balancedAccuracyOf(design, predicted);
  return {
    balancedAccuracy: estimate.value,
    interval: intervalOf({ ...estimate, variance: estimate.variance * inflation }),
    accuracy: sum(counts.map(({ right }) => right)) / predicted.length,
    macroPrecision: mean(counts.map(({ right, said }) => right / (said || 1))),
    macroF1: mean(counts.map(({ right, actual, said }) => (2 * right) / (actual + said))),
    confusion,
  };
}

export interface PermutationTest {
  readonly p: number;
  readonly scores: number[];
  /**
   * Folds learn from each other's test authors, so their errors are linked, and the variance over authors is too
   * small by up to a half. The shuffled studies show by how much.
   */
  readonly inflation: number;
}

/** The real labels count as one of the shuffles, so p is never 0 (Phipson and Smyth, 2010). */
export function permutationTest(
  observed: number,
  shuffled: readonly Estimate[],
  chance: number,
): PermutationTest {
  const scores = shuffled.map(({ value }) => value);
  const claimed = mean(shuffled.map(({ variance }) => variance));
  return {
    p: (1 + scores.filter((score) => score >= observed - 1e-12).length) / (1 + scores.length),
    scores,
    inflation:
      claimed > 1e-12 ? Math.max(1, mean(scores.map((score) => (score - chance) ** 2)) / claimed) : 1,
  };
}
