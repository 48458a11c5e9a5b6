import { indicesByValue, mean, sum } from "../../core/lists.ts";
import type { Interval } from "../evaluation/intervals.ts";
import { intervalOf } from "./scores.ts";

export interface Effect {
  /** Cliff's delta: the share of pairs in which `own` is higher, less the share in which it is lower. */
  readonly effect: number;
  readonly interval: Interval;
  /** Mann and Whitney's, with ties allowed for. */
  readonly z: number;
}

/** For each of `values`, the share of `others` that lie below it, with ties as halves. Both rise. */
function placements(values: Float64Array, others: Float64Array): number[] {
  let [below, notAbove] = [0, 0];
  return Array.from(values, (value) => {
    while (others[below]! < value) below++;
    while (others[notAbove]! <= value) notAbove++;
    return (below + notAbove) / 2 / others.length;
  });
}

function varianceOfMean(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1) / values.length;
}

/** It goes by ranks, so the few giant files in any corpus cannot sway it. The variance is DeLong's. */
export function effectOf(own: readonly number[], others: readonly number[]): Effect {
  const [left, right] = [Float64Array.from(own).sort(), Float64Array.from(others).sort()];
  const above = placements(left, right);
  const value = mean(above);
  const variance = varianceOfMean(above) + varianceOfMean(placements(right, left));
  const [low, high] = intervalOf({ value, variance, trials: left.length + right.length });
  const total = left.length + right.length;
  const ties = sum(
    [...indicesByValue([...own, ...others]).values()].map(({ length }) => length ** 3 - length),
  );
  const underChance = (total + 1 - ties / (total * (total - 1))) / (12 * left.length * right.length);
  return {
    effect: 2 * value - 1,
    interval: [2 * low - 1, 2 * high - 1],
    z: underChance > 0 ? (value - 0.5) / Math.sqrt(underChance) : 0,
  };
}

/** A size of z that chance reaches in any of `tests` no more than one time in twenty: P(|Z| > z) ≤ exp(−z²/2). */
export function clearThreshold(tests: number): number {
  return Math.sqrt(2 * Math.log(20 * tests));
}
