import type { Command } from "commander";
import { signed } from "../../core/wording.ts";
import { traitFigure, traitTitle } from "../../insights/advice/resemblance/wording.ts";
import { table, tabulate, wrapped } from "../../platform/operation/terminal.ts";
import type { StudyResult } from "../../research/operations/study/result.ts";
import type { StudyOptions } from "../../research/operations/study/study.ts";
import {
  accuracyInWords,
  BY_FILE_CAVEAT,
  CONFOUND_MEANING,
  classifierColumns,
  confoundColumns,
  confoundingInWords,
  distinctiveOf,
  GROUP_CAVEAT,
  groupColumns,
  leftOutInWords,
  permutationInWords,
  protocolInWords,
  verdictOf,
} from "../../research/studies/wording.ts";
import { encoderOption, fineTuneOption } from "../encoder-options.ts";
import { command, htmlOption, names, repeated, seedOption, wholeNumber } from "../options.ts";
import { type Flags, perform } from "../perform.ts";

const TRAITS_OF_EACH_KIND = 2;

function describeTraits({ groups, traits }: StudyResult): string[] {
  // Of two groups, each is the other's mirror.
  const rows = [...groups.entries()].slice(groups.length === 2 ? 1 : 0).flatMap(([group, { name }]) =>
    distinctiveOf(traits, group, TRAITS_OF_EACH_KIND).map((trait) => {
      const { typical, typicalOfOthers, effect } = trait.groups[group]!;
      return [
        name,
        traitTitle(trait),
        traitFigure(trait, typical),
        traitFigure(trait, typicalOfOthers),
        signed(effect),
      ];
    }),
  );
  if (rows.length === 0) return ["No single metric, habit or word differs clearly."];
  return table([["Group", "Differs in", "Its authors", "Others", "Cliff's delta"], ...rows]);
}

function describe(result: StudyResult): string[] {
  const { classifiers, confounds, confounded, output } = result;
  const sections = [
    [
      verdictOf(result),
      ...(confounded ? [confoundingInWords(confounded)] : []),
      accuracyInWords(result),
      permutationInWords(result.permutation),
    ].flatMap(wrapped),
    [
      ...tabulate(result.groups, groupColumns(result)),
      ...wrapped(`${protocolInWords(result)} ${leftOutInWords(result.leftOut)}`.trim()),
    ],
    [
      ...tabulate(classifiers, classifierColumns),
      ...(result.split === "by-author" ? wrapped(BY_FILE_CAVEAT) : []),
    ],
    confounds.length > 0 ? [...tabulate(confounds, confoundColumns), ...wrapped(CONFOUND_MEANING)] : [],
    confounded ? [] : [...describeTraits(result), GROUP_CAVEAT],
    output === undefined ? [] : [`Wrote ${output}.`],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

export const studyCommand: Command = command(
  "study",
  "measure whether style differs between groups of authors",
)
  .argument("<corpus...>", "known work, with attributes")
  .requiredOption("--by <attribute>", "the attribute that holds each author's label")
  .option("--labels <table>", "maps labels to groups: a CSV file, or expertise, binary-expertise or region")
  .option(
    "--group <name=labels>",
    "joins labels or bins numbers, as in rest=medium,high; may be repeated",
    repeated,
  )
  .option("--balance <name>", "study a sample with groups of one size: matched, or capped as in the thesis")
  .option("--stratify <names>", "attributes, task or language, by which to draw that sample", names)
  .option("--test <corpus>", "other people's work to test on, in place of folds", repeated)
  .option("--folds <n>", "how many folds, each of whole authors (default: 5)", wholeNumber)
  .option("--permutations <n>", "studies with shuffled labels (default: 99)", wholeNumber)
  .addOption(encoderOption())
  .addOption(fineTuneOption())
  .option("-o, --output <file>", "save a model of the groups, for advise --study")
  .addOption(htmlOption)
  .addOption(seedOption)
  .action(async (corpus: string[], flags: StudyOptions & Flags) => {
    const { study } = await import("../../research/operations/study/study.ts");
    const { isShippedTable } = await import("../../research/operations/study/groups.ts");
    const { refuseSameOutputs } = await import("../../platform/store/output.ts");
    refuseSameOutputs([flags.output, flags.html]);
    const { labels, test = [] } = flags;
    await perform(flags, (listeners) => study({ ...flags, ...listeners, corpus }), describe, {
      given: [...corpus, ...test, ...(labels === undefined || isShippedTable(labels) ? [] : [labels])],
      report: async (result) => (await import("../../research/studies/pages/report.tsx")).studyReport(result),
    });
  });
