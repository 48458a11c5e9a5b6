// How well scores part two kinds of trial: targets, which should score high, and non-targets.

import { mean, range } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";

export interface DetectionScores {
  readonly targets: readonly number[];
  readonly others: readonly number[];
}

/** The trials at one score. */
interface Level {
  targets: number;
  others: number;
}

function levelsAscending({ targets, others }: DetectionScores): Level[] {
  const levels = new Map<number, Level>();
  for (const [kind, scores] of [
    ["targets", targets],
    ["others", others],
  ] as const) {
    for (const score of scores) {
      const level = levels.get(score) ?? { targets: 0, others: 0 };
      level[kind]++;
      levels.set(score, level);
    }
  }
  return [...levels].sort(([a], [b]) => a - b).map(([, level]) => level);
}

export interface ErrorRates {
  readonly falseAlarms: number;
  readonly misses: number;
}

/** The two error rates at every threshold, from accepting all to accepting none. */
function errorCurve(scored: DetectionScores): ErrorRates[] {
  let missed = 0;
  let rejected = 0;
  const curve = levelsAscending(scored).map((level) => {
    missed += level.targets;
    rejected += level.others;
    return { falseAlarms: 1 - rejected / scored.others.length, misses: missed / scored.targets.length };
  });
  return [{ falseAlarms: 1, misses: 0 }, ...curve];
}

/** The chance that a target outscores a non-target, ties counting half. */
export function areaUnderCurve(scored: DetectionScores): number {
  const curve = errorCurve(scored);
  return curve.slice(1).reduce((area, point, index) => {
    const before = curve[index]!;
    return area + (before.falseAlarms - point.falseAlarms) * (1 - (before.misses + point.misses) / 2);
  }, 0);
}

/** Where the two error rates cross, interpolated. */
export function equalErrorRate(scored: DetectionScores): number {
  const curve = errorCurve(scored);
  const crossing = curve.findIndex((point) => point.misses >= point.falseAlarms);
  const [before, after] = [curve[crossing - 1]!, curve[crossing]!];
  const gap = before.falseAlarms - before.misses;
  return before.misses + ((after.misses - before.misses) * gap) / (gap + after.misses - after.falseAlarms);
}

/** The error curve, thinned to points that a plot can tell apart. */
export function detCurve(scored: DetectionScores): ErrorRates[] {
  const apart = (a: number, b: number): boolean => Math.abs(a - b) > 0.08 * Math.min(a, b, 1 - a, 1 - b);
  const kept: ErrorRates[] = [];
  for (const point of errorCurve(scored)) {
    const last = kept.at(-1);
    if (!last || apart(last.misses, point.misses) || apart(last.falseAlarms, point.falseAlarms))
      kept.push(point);
  }
  return kept;
}

/** The cost of log10 likelihood ratios (Brümmer and du Preez, 2006): 0 is perfect, and 1 is as good as saying nothing. */
export function cllr({ targets, others }: DetectionScores): number {
  return (
    (mean(targets.map((lr) => Math.log2(1 + 10 ** -lr))) +
      mean(others.map((lr) => Math.log2(1 + 10 ** lr)))) /
    2
  );
}

/** What `cllr` would be after the best order-keeping recalibration, found by pooling adjacent violators. */
export function minimumCllr(scored: DetectionScores): number {
  const pools: Level[] = [];
  for (let level of levelsAscending(scored)) {
    for (
      let last = pools.at(-1);
      last && last.targets * level.others >= level.targets * last.others;
      last = pools.at(-1)
    ) {
      level = { targets: last.targets + level.targets, others: last.others + level.others };
      pools.pop();
    }
    pools.push(level);
  }
  const cost = (own: number, rival: number): number => (own === 0 ? 0 : own * Math.log2(1 + rival / own));
  return pools.reduce((total, pool) => {
    const [targets, others] = [pool.targets / scored.targets.length, pool.others / scored.others.length];
    return total + (cost(targets, others) + cost(others, targets)) / 2;
  }, 0);
}

/** The share of the scores at or above each of 101 values. */
export function tippettCurve(scores: readonly number[]): { log10Lr: number; share: number }[] {
  const sorted = Float64Array.from(scores).sort();
  return range(101).map((step) => ({ log10Lr: quantile(sorted, step / 100), share: 1 - step / 100 }));
}
