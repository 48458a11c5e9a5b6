import { vi } from "vitest";
import { defaultTiming } from "./timing.ts";

/** Quick to notice, and slow to give up, so that a busy machine fails no test. */
export const quickTiming = {
  ...defaultTiming,
  tickMs: 50,
  workerTimeout: 200,
  firstWait: 600,
  reconnectTimeout: 1200,
  expiry: 1200,
  idle: 600,
};

export function until(check) {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}
