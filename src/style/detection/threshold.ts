import { indicesByValue } from "../../core/lists.ts";

/** A known person's file. Files with no named author each stand for a person of their own. */
export interface HumanScore {
  readonly score: number;
  readonly person: string;
}

const CONFIDENCE = 0.95;
/** Allows for rounding error, so that 0.02 × 50 counts as 1. */
const ROUNDING = 1e-9;

/** With fewer people than this, even the highest of their scores would be passed too often. */
export function peopleNeeded(rate: number): number {
  return Math.ceil(1 / rate - 1 - ROUNDING);
}

export function peopleIn(humanScores: readonly HumanScore[]): number {
  return new Set(humanScores.map(({ person }) => person)).size;
}

/** The chance of fewer than `rank` successes in `count` trials. */
function binomialBelow(rank: number, count: number, chance: number): number {
  let [logTerm, total] = [count * Math.log1p(-chance), 0];
  for (let successes = 0; successes < rank; successes++) {
    total += Math.exp(logTerm);
    logTerm += Math.log(((count - successes) / (successes + 1)) * (chance / (1 - chance)));
  }
  return total;
}

/**
 * Which of the people's scores, from the top, is the threshold; 0 if none will do. A new person passes the k-th of
 * n with chance k / (n + 1). Where it can be, k is lowered until twice the rate is ruled out at 95% confidence.
 */
export function rankFor(people: number, rate: number): number {
  let rank = Math.floor(rate * (people + 1) + ROUNDING);
  while (rank > 1 && 2 * rate < 1 && binomialBelow(rank, people, 2 * rate) > 1 - CONFIDENCE) rank--;
  return rank;
}

/** The rate that the `rank`-th of so many people's scores stays under, at 95% confidence. */
export function rateAtWorst(rank: number, people: number): number {
  let [low, high] = [0, 1];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (binomialBelow(rank, people, middle) > 1 - CONFIDENCE) low = middle;
    else high = middle;
  }
  return high;
}

/** The highest score such that more than `allowed` of the weight lies at or above it. */
export function scoreBeyond(
  weighted: readonly { readonly score: number; readonly weight: number }[],
  allowed: number,
): number {
  let passed = 0;
  for (const { score, weight } of weighted.toSorted((a, b) => b.score - a.score)) {
    passed += weight;
    if (passed > allowed + ROUNDING) return score;
  }
  return Number.NEGATIVE_INFINITY;
}

/** A person's files share one vote, as in hierarchical conformal prediction (Lee, Barber and Willett, 2023). */
export function scoreAtRank(humanScores: readonly HumanScore[], rank: number): number {
  const files = indicesByValue(humanScores.map(({ person }) => person));
  return scoreBeyond(
    humanScores.map(({ score, person }) => ({ score, weight: 1 / files.get(person)!.length })),
    rank - 1,
  );
}
