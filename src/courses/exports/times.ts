import { instantOf } from "../../core/time.ts";

export const LATER_ATTEMPT: string = "replaced by a later attempt";

/** Of an even number of times, the earlier of the middle two is taken. */
export function medianTime(times: readonly string[]): string | undefined {
  const sorted = times
    .map((time) => ({ time, instant: instantOf(time) }))
    .sort((a, b) => a.instant - b.instant);
  return sorted[Math.floor((sorted.length - 1) / 2)]?.time;
}
