export const LATER_ATTEMPT: string = "replaced by a later attempt";

/** In milliseconds. A time with no zone is read as UTC, so that this machine's zone changes nothing. */
export function instantOf(time: string | undefined): number {
  return time === undefined ? 0 : Date.parse(/T[\d:.]+$/.test(time) ? `${time}Z` : time);
}

/** Of an even number of times, the earlier of the middle two is taken. */
export function medianTime(times: readonly string[]): string | undefined {
  const sorted = times
    .map((time) => ({ time, instant: instantOf(time) }))
    .sort((a, b) => a.instant - b.instant);
  return sorted[Math.floor((sorted.length - 1) / 2)]?.time;
}
