import type { ScreenedStudent } from "../screening/schema.ts";

/** Score minus threshold. Thresholds differ with the amount of code, so only this compares across students. */
export function marginOf({ verdict, score, threshold }: ScreenedStudent): number | undefined {
  if (verdict === "not-enough-evidence" || score === undefined || threshold === undefined) return undefined;
  return score - threshold;
}
