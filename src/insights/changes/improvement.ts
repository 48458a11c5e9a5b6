import { scoresOf } from "../metrics/formulas.ts";
import type { Metrics } from "../metrics/measures.ts";

/** Less than this does not show in a Quality of three decimals. */
const LEAST_GAIN = 0.001;

/** The gain in Quality with the lines counted as before, so that blank lines, comments and joined lines earn none. */
export function layoutFreeGain(before: Metrics, after: Metrics): number {
  const { loc, blank, lloc } = before;
  const { quality } = scoresOf({ ...after, loc, blank, lloc });
  return quality === null || before.quality === null ? 0 : quality - before.quality;
}

/** Whether a version is better by that gain or by cognitive complexity, and worse by neither. */
export function improves(before: Metrics, after: Metrics): boolean {
  const gain = layoutFreeGain(before, after);
  const easing = before.cognitive - after.cognitive;
  return gain >= 0 && easing >= 0 && (gain >= LEAST_GAIN || easing > 0);
}
