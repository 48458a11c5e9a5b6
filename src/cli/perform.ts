import type { LedgerEntry } from "../core/corpus.ts";
import { counted, grouped } from "../core/wording.ts";
import type { Report } from "../pages/page.tsx";
import type { CommonOptions } from "../platform/operation/options.ts";
import type { ReportedRun } from "../platform/operation/report.ts";
import { printable } from "../platform/operation/terminal.ts";
import { ProgressDisplay } from "./progress.ts";
import { print } from "./standard-output.ts";

const SKIPPED_SHOWN = 5;

function describeLedger(ledger: readonly LedgerEntry[]): string[] {
  if (ledger.length === 0) return [];
  const skipped = ledger.filter((entry) => entry.status === "skipped");
  const withErrors = ledger.filter((entry) => entry.status === "used-with-errors").length;
  const errors = withErrors > 0 ? ` (${grouped(withErrors)} with syntax errors)` : "";
  const unlisted = skipped.length - SKIPPED_SHOWN;
  return [
    "",
    `${counted(ledger.length - skipped.length, "file")} used${errors}, ${grouped(skipped.length)} skipped.`,
    ...skipped.slice(0, SKIPPED_SHOWN).map(({ path, reason }) => `  ${path}: ${reason}`),
    ...(unlisted > 0 ? [`  and ${grouped(unlisted)} more, which --json lists`] : []),
  ];
}

export interface Flags {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly html?: string;
}

/** Text that another program will read must keep its tabs and line ends. */
export type Line = string | { readonly verbatim: string };

function textOf(line: Line): string {
  return typeof line === "string" ? printable(line) : line.verbatim;
}

/** How a result becomes a page. */
export interface Reporting<Result> {
  /** Every path that the command reads, for the report's list of hashes. */
  readonly given: readonly string[];
  readonly report: (result: Result) => Promise<Report>;
}

async function prepareReport<Result extends Pick<ReportedRun, "ledger" | "warnings">>(
  path: string,
  { given, report }: Reporting<Result>,
): Promise<(result: Result) => Promise<void>> {
  const { checkReportOutput, writeReport } = await import("../platform/operation/report.ts");
  await checkReportOutput(path);
  return async (result) => {
    await writeReport(path, await report(result), {
      given,

      args: process.argv.slice(2),
      ledger: result.ledger,
      warnings: result.warnings,
    });
    console.error(`Wrote ${printable(path)}.`);
  };
}

/** Runs an operation with progress and warnings on standard error, and prints its result on standard output. */
export async function perform<Result extends Pick<ReportedRun, "ledger" | "warnings">>(
  { json, quiet, html }: Flags,
  operate: (listeners: Pick<CommonOptions, "progress" | "onWarning">) => Promise<Result>,
  describe: (result: Result) => Line[],
  reporting?: Reporting<Result>,
): Promise<void> {
  const writeReport = html !== undefined && reporting ? await prepareReport(html, reporting) : undefined;
  const display = new ProgressDisplay(process.stderr);
  const result = await operate({
    progress: quiet ? undefined : (stage, total) => display.stage(stage, total),
    onWarning(warning): void {
      display.clear();
      console.error(`warning: ${printable(warning)}`);
    },
  }).finally(() => display.clear());
  await writeReport?.(result);
  const text = json
    ? JSON.stringify(result)
    : [...describe(result), ...describeLedger(result.ledger)].map(textOf).join("\n");
  print(text);
}
