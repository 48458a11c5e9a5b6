import type { VNode } from "preact";
import type { LedgerEntry } from "../core/corpus.ts";
import { grouped } from "../core/wording.ts";

export function Warnings({ of }: { of: readonly string[] }): VNode | null {
  if (of.length === 0) return null;
  return (
    <section>
      <h2>Warnings</h2>
      <ul>
        {of.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </section>
  );
}

export function ledgerInWords(entries: readonly LedgerEntry[]): string {
  const count = (status: LedgerEntry["status"]): string =>
    grouped(entries.filter((entry) => entry.status === status).length);
  return `${count("used")} used, ${count("used-with-errors")} used with errors, ${count("skipped")} skipped`;
}

export function LedgerList({ entries }: { entries: readonly LedgerEntry[] }): VNode {
  return (
    <pre>
      {entries
        .map(({ path, status, reason }) => `${status.padEnd(17)}${path}${reason ? `: ${reason}` : ""}`)
        .join("\n")}
    </pre>
  );
}
