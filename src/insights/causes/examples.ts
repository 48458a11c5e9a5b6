import { range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import type { Solution } from "../advice/solution.ts";
import { Rankings } from "./best.ts";
import { type Criteria, labelsOf, publishedCriteria } from "./labels.ts";

/** A solution, labelled against the best other solution of its task. */
export interface LabelledSolution {
  readonly solution: Solution;
  /** In the order of `CAUSES`. */
  readonly labels: readonly number[];
}

export function examplesOf(solutions: readonly Solution[], criteria: Criteria): LabelledSolution[] {
  const rankings = new Rankings(solutions, criteria);
  return rankings.all().flatMap((solution) => {
    const best = rankings.bestFor(solution)?.best;
    return best ? [{ solution, labels: labelsOf(solution, best, criteria) }] : [];
  });
}

export interface PublishedExample extends LabelledSolution {
  /** From 0, for a quality under 0.1, to 4. */
  readonly bin: number;
  readonly part: "train" | "validation" | "test";
}

export const QUALITY_BINS: number = 5;
const MOST_IN_A_BIN = 2695;

/** The data set of Abdullah (2025): files that are not compliant, in capped bins of quality, split 70/15/15 by file. */
export function publishedSet(
  solutions: readonly Solution[],
  seed: number,
  mostInBin: number = MOST_IN_A_BIN,
): PublishedExample[] {
  const filled = range(QUALITY_BINS).map(() => 0);
  const random = new Random(seed, "recommender set");
  const kept = random
    .shuffled(examplesOf(solutions, publishedCriteria))
    .filter(({ solution }) => !solution.measures.compliant)
    .map((example) => ({ ...example, bin: Math.floor(example.solution.measures.quality! * 10) }))
    .filter(({ bin }) => filled[bin]!++ < mostInBin);
  // The commonest bins fill up first, so the end of the list would hold only the rare ones.
  return random.shuffled(kept).map((example, at) => {
    const share = (at + 0.5) / kept.length;
    return { ...example, part: share < 0.7 ? "train" : share < 0.85 ? "validation" : "test" };
  });
}
