import type { LedgerEntry } from "../../../core/corpus.ts";
import { InputError } from "../../../core/errors.ts";
import { indicesByValue, pick } from "../../../core/lists.ts";
import { counted } from "../../../core/wording.ts";
import type { MissingSample } from "./result.ts";

/** A task with no solution at all counts as skipped. */
export function withShortfalls(
  ledger: readonly LedgerEntry[],
  missing: readonly MissingSample[],
  samples: number,
): LedgerEntry[] {
  const byTask = indicesByValue<string | undefined>(missing.map(({ task }) => task));
  return ledger.map((entry) => {
    const lacking = pick(missing, byTask.get(entry.id) ?? []);
    if (lacking.length === 0) return entry;
    // One for each cause, as servers word the same failure differently each time.
    const reasons = [...new Map(lacking.map(({ cause, reason }) => [cause, reason])).values()].join("; ");
    return {
      ...entry,
      status: lacking.length === samples ? "skipped" : "used",
      reason: `${lacking.length} of ${samples} missing: ${reasons}`,
    };
  });
}

export function mendedWarning(output: string): string {
  return `${output} ended in a line that was cut off, which has been removed.`;
}

/** Adds to an error that the same command can go on from where it stopped. */
export function withResumeHint(error: unknown, written: number): unknown {
  if (!(error instanceof InputError) || written === 0) return error;
  return new InputError([
    ...error.lines,
    `This run wrote ${counted(written, "record")}; the same command goes on from there.`,
  ]);
}
