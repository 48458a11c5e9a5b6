import type { LedgerEntry } from "../../core/corpus.ts";
import { InputError } from "../../core/errors.ts";

const REASONS_SHOWN: number = 5;
const PATHS_SHOWN: number = 3;

/** Sums up a ledger in which everything was skipped, the commonest reasons first. */
export function nothingUsable(
  paths: readonly string[],
  ledger: readonly LedgerEntry[],
  wayOut: string = "Give source files in a folder or archive, a JSON Lines file, or a table of files and authors.",
): InputError {
  const byReason = new Map<string | undefined, { first: string; count: number }>();
  for (const { path, reason } of ledger) {
    const group = byReason.get(reason) ?? { first: path, count: 0 };
    group.count++;
    byReason.set(reason, group);
  }
  const groups = [...byReason].sort(([, a], [, b]) => b.count - a.count);
  const lines = groups
    .slice(0, REASONS_SHOWN)
    .map(([reason, { first, count }]) => `  ${first}${andMore(count - 1)}: ${reason}`);
  const unshown = groups.slice(REASONS_SHOWN).reduce((sum, [, { count }]) => sum + count, 0);
  return new InputError([
    `No usable files in ${paths.slice(0, PATHS_SHOWN).join(", ")}${andMore(paths.length - PATHS_SHOWN)}. Skipped:`,
    ...lines,
    ...(unshown > 0 ? [`  and ${unshown} more`] : []),
    wayOut,
  ]);
}

function andMore(count: number): string {
  return count > 0 ? ` and ${count} more` : "";
}
