import type { Command } from "commander";
import { grouped } from "../../core/wording.ts";
import {
  assessmentInWords,
  confusionColumn,
  HOW_TO_READ,
  scoreColumns,
} from "../../insights/causes/wording.ts";
import type { RecommenderResult } from "../../insights/operations/advise-result.ts";
import type { RecommenderOptions } from "../../insights/operations/recommender.ts";
import { table, wrapped } from "../../platform/operation/terminal.ts";
import { encoderOption } from "../encoder-options.ts";
import { command, htmlOption, seedOption } from "../options.ts";
import { type Flags, perform } from "../perform.ts";

function describe({ assessments, bins, output }: RecommenderResult): string[] {
  const columns = [...scoreColumns, confusionColumn];
  return [
    ...assessments.flatMap((assessment) => [
      assessmentInWords(assessment),
      ...table([
        columns.map(({ title }) => title),
        ...assessment.labels.map((label) => columns.map(({ cell }) => cell(label))),
      ]),
      "",
    ]),
    ...wrapped(HOW_TO_READ),
    ...(bins ? [`Files in each tenth of quality, from 0 to 0.5: ${bins.map(grouped).join("; ")}.`] : []),
    ...(output ? [`Wrote ${output}.`] : []),
  ];
}

export const recommenderCommand: Command = command(
  "recommender",
  "train the recommender that advise uses for new tasks, and measure it",
)
  .argument("<corpus...>", "solutions of several tasks")
  .option("-o, --output <file>", "save it, for advise --recommender")
  .option("--thesis", "use the thesis's set and labels, in which blank lines and includes count")
  .option("--export <file>", "also write the labelled files as JSON Lines")
  .addOption(encoderOption())
  .addOption(htmlOption)
  .addOption(seedOption)
  .action(async (corpus: string[], flags: RecommenderOptions & Flags) => {
    const { recommender } = await import("../../insights/operations/recommender.ts");
    const { refuseSameOutputs } = await import("../../platform/store/output.ts");
    refuseSameOutputs([flags.output, flags.export, flags.html]);
    await perform(flags, (listeners) => recommender({ ...flags, ...listeners, corpus }), describe, {
      given: corpus,
      report: async (result) =>
        (await import("../../insights/pages/recommender.tsx")).recommenderReport(result),
    });
  });
