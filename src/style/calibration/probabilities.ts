import { sum } from "../../core/lists.ts";

/** Scores become probabilities by a softmax whose sharpness is `base` × (tokens / 300) ^ `power`. */
export type Sharpness = { readonly base: number; readonly power: number };

/** For a model that could not be calibrated: gentler than any sharpness fitted on real corpora. */
export const CAUTIOUS: Sharpness = { base: 10, power: 0 };

const POWER_PRIOR = 10;
const TYPICAL_TOKENS = 300;
/** Beyond ten times more or fewer tokens than that, the fit has little to go on. */
const WIDEST_RATIO = 10;

/** A file's length, as calibration uses it. */
export function logLength(tokens: number): number {
  return Math.log(Math.min(WIDEST_RATIO, Math.max(1 / WIDEST_RATIO, tokens / TYPICAL_TOKENS)));
}

export function sharpnessAt({ base, power }: Sharpness, tokens: number): number {
  return base * Math.exp(power * logLength(tokens));
}

/** log Σ exp(sharpness × score) */
export function logPartition(scores: ArrayLike<number>, sharpness: number): number {
  let top = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < scores.length; index++) top = Math.max(top, scores[index]!);
  let total = 0;
  for (let index = 0; index < scores.length; index++) total += Math.exp(sharpness * (scores[index]! - top));
  return sharpness * top + Math.log(total);
}

/** How one held-out file's best candidate stood against the others, and whether it was the author. */
export interface ClosedTrial {
  /** The rivals in bands of rank: how far each band's mean lies below the best score, and how many it holds. */
  readonly rivals: readonly { readonly gap: number; readonly count: number }[];
  readonly right: boolean;
  readonly tokens: number;
}

/** A thousand weak rivals weigh something together, but need not be kept one by one. */
export function closedTrial(scores: Float32Array, right: boolean, tokens: number): ClosedTrial {
  const ranked = scores.toSorted().reverse();
  const rivals: { gap: number; count: number }[] = [];
  for (let rank = 1; rank < ranked.length; rank += Math.ceil(rank / 3)) {
    const band = ranked.subarray(rank, rank + Math.ceil(rank / 3));
    rivals.push({ gap: ranked[0]! - sum(band) / band.length, count: band.length });
  }
  return { rivals, right, tokens };
}

/** The minimum of a function with one dip, by ternary search. */
function minimise(cost: (value: number) => number, low: number, high: number): number {
  while (high - low > 0.01) {
    const third = (high - low) / 3;
    if (cost(low + third) < cost(high - third)) high -= third;
    else low += third;
  }
  return (low + high) / 2;
}

/** Makes the best candidate's probability match how often it is right. */
export function fitSharpness(trials: readonly ClosedTrial[]): Sharpness {
  // As in Platt scaling, one error in n + 2 is assumed, so that a clean record cannot claim certainty.
  const doubt = 1 / (trials.length + 2);
  const cost = (sharpness: Sharpness): number => {
    let total = POWER_PRIOR * sharpness.power ** 2;
    for (const { rivals, right, tokens } of trials) {
      const factor = sharpnessAt(sharpness, tokens);
      let oddsAgainst = Number.MIN_VALUE;
      for (const { gap, count } of rivals) oddsAgainst += count * Math.exp(-factor * gap);
      total += Math.log1p(oddsAgainst) - (right ? doubt : 1) * Math.log(oddsAgainst);
    }
    return total;
  };
  const bestBase = (power: number): number =>
    Math.exp(minimise((log) => cost({ base: Math.exp(log), power }), -3, 6));
  const level = bestBase(0);
  const power = minimise((value) => cost({ base: level, power: value }), -1, 1);
  return { base: bestBase(power), power };
}
