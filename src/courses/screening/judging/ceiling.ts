import { mean, range } from "../../../core/lists.ts";
import { wilsonInterval } from "../../../core/statistics.ts";
import type { StyleScore } from "../comparing/style-scores.ts";
import { HIGHEST_THRESHOLD, honestThreshold } from "./honest-model.ts";

const STEPS = 40;
const STANDARD_ERRORS = 1;

/**
 * The highest threshold that whole earlier submissions bear out, for classes in which more honest work falls far
 * short than the fitted distribution allows. Work in another hand scores under 0 half of the time and honest work
 * hardly ever, which tells how many of the low scores to put down to it (after Storey, 2002).
 * That is not so where a submission is one file: a hurried or a borrowed template sinks an honest score as far.
 * There, all low scores count, and the rate must hold with a margin.
 */
export function ceilingFor(
  history: readonly StyleScore[],
  spread: number,
  rate: number,
  isOneFile: boolean = false,
): number {
  if (history.length === 0) return HIGHEST_THRESHOLD;
  const foreignShare = isOneFile ? 0 : 2 * mean(history.map(({ score }) => Number(score < 0)));
  // Two assignments make one comparison, seen from both sides.
  const independent = Math.max(1, history.length - new Set(history.map(({ sample }) => sample.student)).size);
  const holds = (ceiling: number): boolean => {
    const honestMarks = history.map(({ score, expected, impostors }) => {
      const threshold = Math.min(ceiling, honestThreshold(expected, spread, rate));
      return (
        Number(score < threshold) - foreignShare * mean(impostors.map((other) => Number(other < threshold)))
      );
    });
    const share = Math.max(0, mean(honestMarks));
    if (isOneFile) return share + STANDARD_ERRORS * Math.sqrt(share / independent) <= rate;
    return wilsonInterval(share, independent, STANDARD_ERRORS)[0] <= rate;
  };
  return (
    range(STEPS)
      .map((step) => HIGHEST_THRESHOLD * (1 - step / STEPS))
      .find(holds) ?? 0
  );
}
