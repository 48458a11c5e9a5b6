import { createHash } from "node:crypto";
import shell from "shell-quote";
import type { LedgerEntry } from "../../core/corpus.ts";
import { REPORT_START, type Report, renderPage } from "../../pages/page.tsx";
import { withoutQueueLogin } from "../queue/address.ts";
import { hashInputs } from "../store/input-hashes.ts";
import { checkOutput } from "../store/output.ts";
import type { Diagnostics } from "./diagnostics.ts";
import type { InMemory, Redaction } from "./run.ts";
import { version } from "./version.ts";

export function checkReportOutput(path: string): Promise<void> {
  return checkOutput(path, { name: "report", start: Buffer.from(REPORT_START) });
}

/** How a result came about. */
interface RunRecord extends Diagnostics {
  /** What follows `ductus` on the command line. */
  readonly args: readonly string[];
  /** The paths that the operation was given to read. */
  readonly read: readonly string[];
  /** The ledger before any names were hidden. It is used to find the files, and is not shown. */
  readonly ledgerAsRead: readonly LedgerEntry[];
  readonly inMemory: InMemory;
  readonly redaction?: Redaction;
}

/** Documents are hashed as the JSON Lines that they were read as. A model's file may have changed since it was loaded. */
function hashesInMemory({ records, models }: InMemory): { path: string; sha256: string }[] {
  const documents = [...records].map(([path, own]) => {
    const hash = createHash("sha256");
    for (const record of own) hash.update(`${JSON.stringify(record)}\n`);
    return { path, sha256: hash.digest("hex") };
  });
  return [...[...models.values()].map(({ path, sha256 }) => ({ path, sha256 })), ...documents];
}

/** A whole page, which ends with the command and the hashes of the inputs. */
export async function renderWithRecord(
  report: Report,
  { args, read, ledgerAsRead, inMemory, redaction, warnings, ledger }: RunRecord,
): Promise<string> {
  const used = ledgerAsRead.filter(({ status }) => status !== "skipped").map(({ path }) => path);
  const onDisk = await hashInputs([...read.filter((path) => !inMemory.models.has(path)), ...used]);
  const inputs = [...hashesInMemory(inMemory), ...onDisk].map((input) => ({
    ...input,
    path: redaction?.path(input.path) ?? input.path,
  }));
  // The files were read in the order of their names, which would give the names away.
  if (redaction) inputs.sort((a, b) => (a.path < b.path ? -1 : 1));
  const shown = args.map(withoutQueueLogin).map((text) => redaction?.argument(text) ?? text);
  const command = shell.quote(["ductus", ...shown]);
  return renderPage(report, { warnings, ledger, version, command, inputs });
}
