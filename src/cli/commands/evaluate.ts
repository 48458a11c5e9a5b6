import type { Command } from "commander";
import type { EvaluateResult } from "../../attribution/operations/results.ts";
import { printable, table, wrapped } from "../../platform/operation/terminal.ts";
import { analysisSections } from "../../research/evaluation/analyses/summary.ts";
import { comparisonRows, PAIRED_TEST } from "../../research/evaluation/comparison/summary.ts";
import { matchingSections } from "../../research/evaluation/matching/summary.ts";
import { modalitySections } from "../../research/evaluation/modalities/summary.ts";
import {
  closedSetLines,
  disguiseLines,
  groupSections,
  openSetLines,
  protocolInWords,
  type SummaryLine,
  verificationLines,
} from "../../research/evaluation/summary.ts";
import type { EvaluateOptions } from "../../research/operations/evaluate/evaluate.ts";
import { encoderOption } from "../encoder-options.ts";
import {
  command,
  featuresOption,
  hardenOption,
  htmlOption,
  names,
  repeated,
  seedOption,
  sideAttributeOption,
  strangerRateOption,
  wholeNumber,
} from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { type RunningFlags, runningOptions, withRunningOptions } from "../running-options.ts";

type EvaluateFlags = EvaluateOptions & Flags & RunningFlags & { readonly method?: readonly string[] };

function section(title: string, lines: readonly SummaryLine[]): string[] {
  return [
    "",
    title,
    ...table(lines.map(([label, value, remark = ""]) => ["", label, value.padStart(7), remark])),
  ];
}

function comparison({ contenders, method }: EvaluateResult): string[] {
  if (contenders.length < 2) return [];
  const rows = comparisonRows(contenders);
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const aligned = rows.map((row) => [
    "",
    ...row.map((cell, column) => (column === 0 ? cell : cell.padStart(widths[column]!))),
  ]);
  return [
    "",
    "Side by side",
    ...table(aligned),
    ...wrapped(PAIRED_TEST),
    "",
    `Unless named, what follows is of ${method}.`,
  ];
}

function describe(result: EvaluateResult, { by }: EvaluateFlags): string[] {
  const { openSet, verification, disguised } = result;
  const more = [
    ...(by ? groupSections(result) : []),
    ...modalitySections(result.contenders, result.analyses),
    ...analysisSections(result.analyses),
    ...matchingSections(result.analyses),
  ];
  return [
    protocolInWords(result),
    ...comparison(result),
    ...section("Closed set", closedSetLines(result)),
    ...(openSet ? section("Open set", openSetLines(openSet)) : []),
    ...(verification ? section("Verification", verificationLines(verification)) : []),
    ...(disguised ? section("Accuracy under disguise", disguiseLines(result)) : []),
    ...more.flatMap(([title, lines]) => section(title, lines)),
    ...result.analyses.omitted.flatMap(({ analysis, reason }, at) => [
      ...(at === 0 ? [""] : []),
      `No analysis "${analysis}": ${reason}.`,
    ]),
  ];
}

export const evaluateCommand: Command = command("evaluate", "measure a method on work that it has not seen")
  .argument("<corpus...>", "known work")
  .option("--test <corpus>", "held-out work; without it, the corpus is split", repeated)
  .option(
    "--split <name>",
    "k-fold, by-task or by-time (default: by-task where people share tasks, else k-fold)",
  )
  .option("--folds <n>", "how many folds (default: up to 10; 1 for by-time)", wholeNumber)
  .option("--repeats <n>", "how many times, each with the next seed (default: 1)", wholeNumber)
  .option("--open-set", "also measure the verdicts, with some authors as strangers")
  .addOption(strangerRateOption("5%").implies({ openSet: true }))
  .option("--verification", "also measure likelihood ratios, among those strangers")
  .option("--known-files <n>", "known files in each verification trial (default: 1)", wholeNumber)
  .option(
    "--disguise <steps>",
    "also test disguised files: comments, boilerplate, format, names, several joined by commas, or all; may be repeated",
    repeated,
  )
  .addOption(hardenOption)
  .option(
    "--method <names>",
    "of `ductus methods`, or recipe.json files; several are compared (default: ductus)",
    names,
  )
  .option("--learner <names>", "in place of each method's own; several are compared", names)
  .option(
    "--modality <names>",
    "fused, prose or code; several are compared (default: all three for multimodal, and with --html)",
    names,
  )
  .option(
    "--fusion <names>",
    "of multimodal: early, late or hybrid; several are compared (default: early)",
    names,
  )
  .addOption(encoderOption())
  .addOption(featuresOption)
  .addOption(sideAttributeOption)
  .option("--by <names>", "also give accuracy by these attributes, task or language", names)
  .option(
    "--analyses <names>",
    "importance, reduced, n, authors, files, sparsity, documents, clouds, pairs, baselines, enrolment, all or none (default: all with --html or --tables)",
    names,
  )
  .addOption(seedOption)
  .addOption(htmlOption)
  .option("--tables <folder>", "also write every table as CSV")
  .action(async (corpus: string[], flags: EvaluateFlags) => {
    const { evaluate } = await import("../../research/operations/evaluate/evaluate.ts");
    const analyses = flags.analyses ?? (flags.html === undefined ? undefined : ["all"]);
    const recipes = (flags.method ?? []).filter((name) => /\.json$/i.test(name));
    await perform(
      flags,
      (listeners) =>
        evaluate({
          ...runningOptions(flags),
          ...listeners,
          corpus,
          analyses,
          everyModality: flags.html !== undefined,
        }),
      (result) => describe(result, flags),
      {
        given: [...corpus, ...(flags.test ?? []), ...recipes, ...(flags.inputs ?? [])],
        report: async (result) =>
          (await import("../../research/evaluation/pages/report.tsx")).evaluationReport(result),
      },
    );
    if (flags.tables !== undefined) console.error(`Wrote the tables into ${printable(flags.tables)}.`);
  });

withRunningOptions(
  evaluateCommand,
  "also run the programs, in a sandbox, and compare each method with and without their dynamic features",
);
