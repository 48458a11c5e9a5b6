import shell from "shell-quote";
import type { LedgerEntry } from "../../core/corpus.ts";
import { type Provenance, REPORT_START, type Report, renderPage } from "../../pages/page.tsx";
import { withoutQueueLogin } from "../queue/address.ts";
import { hashInputs } from "../store/input-hashes.ts";
import { checkOutput, writeOutput } from "../store/output.ts";
import { version } from "./version.ts";

export function checkReportOutput(path: string): Promise<void> {
  return checkOutput(path, { name: "report", start: Buffer.from(REPORT_START) });
}

export interface Concealment {
  /** What to show for a path that was read. */
  readonly path: (path: string) => string;
  /** What to show for an argument of the command. */
  readonly argument: (text: string) => string;
  /** With the real paths. */
  readonly ledger: readonly LedgerEntry[];
}

export interface ReportedRun extends Pick<Provenance, "warnings" | "ledger"> {
  /** What followed `ductus` on the command line. */
  readonly args: readonly string[];
  /** The paths that the command was given to read. */
  readonly given: readonly string[];
  readonly concealment?: Concealment;
}

export async function writeReport(
  path: string,
  report: Report,
  { args, given, concealment, ...run }: ReportedRun,
): Promise<void> {
  const used = (concealment ?? run).ledger
    .filter((entry) => entry.status !== "skipped")
    .map((entry) => entry.path);
  const inputs = (await hashInputs([...given, ...used])).map((input) => ({
    ...input,
    path: concealment?.path(input.path) ?? input.path,
  }));
  // Their first order is that of the names.
  if (concealment) inputs.sort((a, b) => (a.path < b.path ? -1 : 1));
  const shown = args.map(withoutQueueLogin).map((text) => concealment?.argument(text) ?? text);
  const command = shell.quote(["ductus", ...shown]);
  await writeOutput(path, renderPage(report, { ...run, version, command, inputs }));
}
