const FIRST_BACK_OFF_MS = 1000;
const LONGEST_BACK_OFF_MS = 60_000;

/** `Retry-After` holds seconds or a date. */
export function retryAfterMs(header: string = "", now: number = Date.now()): number | undefined {
  const wait = /^\d+(\.\d+)?$/.test(header) ? 1000 * Number(header) : Date.parse(header) - now;
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

/** The wait after an attempt, counted from 0. Requests that failed together should not come back together. */
export function backOffMs(attempt: number): number {
  return Math.min(FIRST_BACK_OFF_MS * 2 ** attempt, LONGEST_BACK_OFF_MS) * (0.5 + Math.random() / 2);
}
