import type { LedgerEntry } from "../../../core/corpus.ts";

const MOST_LISTED = 1000;

export function ledgerInBrief(ledger: readonly LedgerEntry[]): {
  usedFiles: number;
  skippedFiles: number;
  skipped: LedgerEntry[];
} {
  const skipped = ledger.filter(({ status }) => status === "skipped");
  return {
    usedFiles: ledger.length - skipped.length,
    skippedFiles: skipped.length,
    skipped: skipped.slice(0, MOST_LISTED),
  };
}
