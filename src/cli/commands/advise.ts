import type { Command } from "commander";
import { grouped } from "../../core/wording.ts";
import type { Resemblance } from "../../insights/advice/resemblance/schema.ts";
import {
  differenceColumns,
  reliabilityInWords,
  resemblanceInWords,
} from "../../insights/advice/resemblance/wording.ts";
import type { AdvisedFile } from "../../insights/advice/schema.ts";
import {
  alsoInWords,
  causesInWords,
  diagnosisInWords,
  headlineOf,
  NO_ADVICE,
  placeInWords,
} from "../../insights/advice/wording.ts";
import type { AdviseOptions } from "../../insights/operations/advise.ts";
import type { AdviseResult } from "../../insights/operations/advise-result.ts";
import { table, tabulate, wrapped } from "../../platform/operation/terminal.ts";
import { savedEncoderOption } from "../encoder-options.ts";
import { command, htmlOption, repeated, seedOption, wholeNumber } from "../options.ts";
import { type Flags, perform } from "../perform.ts";

const SHOWN = 5;

function indented(lines: readonly string[], by: number): string[] {
  return lines.map((line) => " ".repeat(by) + line);
}

function describeResemblance(resemblance: Resemblance): string[] {
  const verdict = wrapped(resemblanceInWords(resemblance));
  if (resemblance.verdict !== "resembles") return verdict;
  const { differences } = resemblance;
  const rows = differences.length > 0 ? tabulate(differences, differenceColumns) : [];
  return [...verdict, ...wrapped(reliabilityInWords(resemblance)), ...indented(rows, 2)];
}

function describeFile(file: AdvisedFile, { top = SHOWN, reference, recommender }: AdviseOptions): string[] {
  const { id, diagnosis, notes, advice } = file;
  const basis = reference || recommender ? diagnosisInWords(diagnosis) : "";
  const causes = causesInWords(diagnosis).map(({ title, evidence }) => ["", title, evidence]);
  const pieces = advice
    .slice(0, top)
    .flatMap((each, at) => [
      `${at + 1}. ${placeInWords(each)} (${each.rule})`,
      ...indented(wrapped(`${each.message} ${alsoInWords(each)}`.trim()), 3),
    ]);
  const unshown = advice.length - top;
  const body = [
    ...[headlineOf(file) ?? "", ...notes.map(({ message }) => message), basis].flatMap(wrapped),
    ...table(causes),
    ...(advice.length === 0 ? [NO_ADVICE] : pieces),
    ...(unshown > 0 ? [`${grouped(unshown)} more: --top ${advice.length} shows all.`] : []),
    ...(file.resemblances ?? []).flatMap(describeResemblance),
  ];
  return [id, ...indented(body, 2)];
}

function describe({ results }: AdviseResult, flags: AdviseOptions): string[] {
  const hint = flags.reference
    ? []
    : ["", "With --reference, each file is also compared with other solutions."];
  return [...results.flatMap((file) => ["", ...describeFile(file, flags)]).slice(1), ...hint];
}

export const adviseCommand: Command = command("advise", "say how code could be better written, line by line")
  .argument("<input...>", "files, folders, archives or JSON Lines files")
  .option("--reference <corpus>", "other solutions to compare with; may be repeated", repeated)
  .option(
    "--task <name>",
    "the reference's task that the inputs solve (default: a record's own, or the file's name)",
  )
  .option("--recommender <file>", 'made by "ductus recommender", for tasks that the reference lacks')
  .option(
    "--study <model>",
    'made by "ductus study -o": says which group the style is like; may be repeated',
    repeated,
  )
  .option(
    "--top <n>",
    `pieces of advice for each file (default: ${SHOWN} in the terminal, otherwise all)`,
    wholeNumber,
  )
  .option("--sarif <file>", "also write the advice as SARIF 2.1.0, for editors and code review")
  .addOption(savedEncoderOption())
  .addOption(htmlOption)
  .addOption(seedOption)
  .action(async (inputs: string[], flags: AdviseOptions & Flags) => {
    const { advise } = await import("../../insights/operations/advise.ts");
    const { refuseSameOutputs } = await import("../../platform/store/output.ts");
    refuseSameOutputs([flags.sarif, flags.html]);
    const options = { ...flags, inputs, withSource: flags.html !== undefined };
    await perform(
      flags,
      (listeners) => advise({ ...options, ...listeners }),
      (result) => describe(result, flags),
      {
        given: [
          ...inputs,
          ...(flags.reference ?? []),
          ...(flags.recommender ? [flags.recommender] : []),
          ...(flags.study ?? []),
        ],
        report: async (result) => (await import("../../insights/pages/advice.tsx")).adviceReport(result),
      },
    );
  });
