import { type Command, InvalidArgumentError } from "commander";
import { failureInWords, failuresInWords } from "../../insights/metrics/wording.ts";
import type { MetricsOptions } from "../../insights/operations/metrics.ts";
import type { MetricsResult } from "../../insights/operations/metrics-result.ts";
import { printable } from "../../platform/operation/terminal.ts";
import { command, htmlOption, repeated } from "../options.ts";
import { type Flags, perform } from "../perform.ts";

/** 1 and 2 say that ductus could not run. */
const THRESHOLD_MISSED = 3;
const FAILURES_SHOWN = 20;

type Thresholds = Record<string, number>;

/** Reads `metric=number`, or a bare number for the `usual` metric. */
function threshold(usual: string, example: string): (text: string, earlier?: Thresholds) => Thresholds {
  return (text, earlier) => {
    const match = /^(?:([a-z]+) *[=:] *)?(\d*[.,]?\d+)$/.exec(text.trim().toLowerCase());
    if (!match)
      throw new InvalidArgumentError(`Give a number, or a metric and a number, such as ${example}.`);
    return { ...earlier, [match[1] ?? usual]: Number(match[2]!.replace(",", ".")) };
  };
}

function reportFailures(failures: MetricsResult["failures"]): void {
  if (failures.length === 0) return;
  console.error(`${failuresInWords(failures)}:`);
  for (const failure of failures.slice(0, FAILURES_SHOWN))
    console.error(`  ${printable(failureInWords(failure))}`);
  if (failures.length > FAILURES_SHOWN) console.error("  and more, which --json lists");
  process.exitCode = THRESHOLD_MISSED;
}

export const metricsCommand: Command = command(
  "metrics",
  "measure size and complexity, and say where each file stands among its like",
)
  .argument("<input...>", "files, folders, archives or JSON Lines files")
  .option(
    "--reference <corpus>",
    "programs to compare with (default: the other inputs); may be repeated",
    repeated,
  )
  .option("--task <name>", "the task that all files solve, unless their record says another")
  .option("--functions", "list every function, however many files there are")
  .option(
    "--fail-under <[metric=]n>",
    "exit with 3 if a file's quality (0 to 1), or its standing or maintainability (0 to 100), is lower",
    threshold("quality", "standing=25"),
  )
  .option(
    "--fail-over <[metric=]n>",
    "exit with 3 if a function's cognitive complexity, or its cyclomatic or nesting, is higher",
    threshold("cognitive", "cyclomatic=10"),
  )
  .option("--csv <file>", "also write a table with a row for each file")
  .option("--functions-csv <file>", "also write a table with a row for each function")
  .addOption(htmlOption)
  .action(async (inputs: string[], flags: MetricsOptions & Flags & { functions?: boolean }) => {
    const { metrics } = await import("../../insights/operations/metrics.ts");
    const { describeMetrics } = await import("../metrics-text.ts");
    const { html, csv, functionsCsv, reference = [] } = flags;
    if (html !== undefined)
      (await import("../../platform/store/output.ts")).refuseSameOutputs([html, csv, functionsCsv]);
    let failures: MetricsResult["failures"] = [];
    await perform(
      flags,
      async (listeners) => {
        const result = await metrics({ ...flags, ...listeners, inputs });
        failures = result.failures;
        return result;
      },
      (result) => describeMetrics(result, flags.functions === true),
      {
        given: [...inputs, ...reference],
        report: async (result) =>
          (await import("../../insights/pages/metrics/report.tsx")).metricsReport(result),
      },
    );
    for (const path of [csv, functionsCsv])
      if (path !== undefined) console.error(`Wrote ${printable(path)}.`);
    reportFailures(failures);
  });
