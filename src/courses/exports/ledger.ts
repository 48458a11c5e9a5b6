import type { LedgerEntry } from "../../core/corpus.ts";
import type { FoundItem } from "../../platform/intake/finding.ts";

/** Records what became of each finding of one export. A later entry replaces an earlier one. */
export class Ledger {
  private readonly outcomes: Map<FoundItem, LedgerEntry | undefined>;
  private readonly uses: Map<string, number> = new Map();

  /** The entries will come in the order of these findings. */
  constructor(findings: readonly FoundItem[]) {
    this.outcomes = new Map(findings.map((found) => [found, undefined]));
  }

  has(found: FoundItem): boolean {
    return this.outcomes.get(found) !== undefined;
  }

  skip(found: FoundItem, reason: string): void {
    this.outcomes.set(found, { path: found.path, status: "skipped", reason });
  }

  /** Gives the document's id. An archive can hold one path twice. */
  use(found: FoundItem, remark?: string): string {
    const { path } = found;
    const count = (this.uses.get(path) ?? 0) + 1;
    this.uses.set(path, count);
    const id = count === 1 ? path : `${path} (${count})`;
    this.outcomes.set(found, { path, id, status: "used", ...(remark !== undefined && { reason: remark }) });
    return id;
  }

  entries(): LedgerEntry[] {
    return [...this.outcomes.values()].filter((entry) => entry !== undefined);
  }
}
