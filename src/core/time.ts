/** In milliseconds. A time with no zone is read as UTC, so that this machine's zone changes nothing. */
export function instantOf(time: string | undefined): number {
  return time === undefined ? 0 : Date.parse(/T[\d:.]+$/.test(time) ? `${time}Z` : time);
}
