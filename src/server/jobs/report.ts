import type { Report } from "../../pages/page.tsx";
import { type ReportedRun, writeReport } from "../../platform/operation/report.ts";
import type { Desk } from "./desk.ts";

/** A command, its arguments, and the library's options that stand for its flags. */
export type Call = readonly [command: string, operands: readonly string[], options: object];

function flagsOf(options: object): string[] {
  return Object.entries(options).flatMap(([name, values]) => {
    const flag = name === "runInputs" ? "--inputs" : `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    return [values].flat().flatMap((value) => {
      if (value === undefined || value === false) return [];
      return value === true ? [flag] : [flag, typeof value === "object" ? "recipe.json" : String(value)];
    });
  });
}

/** Keeps the page that the command's `--html` would write, with the command that would write it. */
export function keepReport(
  desk: Desk,
  report: Report,
  [command, operands, options]: Call,
  { warnings, ledger }: Pick<ReportedRun, "warnings" | "ledger">,
): Promise<void> {
  const args = [command, ...operands, ...flagsOf({ ...options, html: "report.html" })];
  desk.common.progress("Writing the report", Number.POSITIVE_INFINITY);
  return writeReport(desk.output("report.html"), report, {
    args,
    given: desk.given,
    warnings,
    ledger,
  });
}
