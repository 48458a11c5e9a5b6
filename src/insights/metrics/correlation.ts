import { mean } from "../../core/lists.ts";
import type { MetricScores } from "./formulas.ts";

/** The five metrics that Abdullah (2025) correlates with the quality score. */
export const CORRELATED_METRICS = ["loc", "volume", "cyclomatic", "comments", "difficulty"] as const;

const FEWEST = 5;

/** Pearson's r. It is undefined where either side never varies. */
export function correlation(xs: readonly number[], ys: readonly number[]): number | undefined {
  if (xs.every((x) => x === xs[0]) || ys.every((y) => y === ys[0])) return undefined;
  const [centreX, centreY] = [mean(xs), mean(ys)];
  let [xy, xx, yy] = [0, 0, 0];
  for (const [index, x] of xs.entries()) {
    const [dx, dy] = [x - centreX, ys[index]! - centreY];
    xy += dx * dy;
    xx += dx * dx;
    yy += dy * dy;
  }
  return xy / Math.sqrt(xx * yy);
}

export function qualityCorrelations(
  files: readonly MetricScores[],
): { metric: (typeof CORRELATED_METRICS)[number]; r: number }[] {
  const scored = files.filter(({ quality }) => quality !== null);
  const qualities = scored.map(({ quality }) => quality!);
  return (scored.length < FEWEST ? [] : CORRELATED_METRICS).flatMap((metric) => {
    const r = correlation(
      scored.map((file) => file[metric]),
      qualities,
    );
    return r === undefined ? [] : [{ metric, r }];
  });
}
