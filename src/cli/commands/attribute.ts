import type { Command } from "commander";
import type { Attribution } from "../../attribution/attribution-schema.ts";
import { attributionInWords } from "../../attribution/explanation/wording.ts";
import type { AttributeOptions } from "../../attribution/operations/attribute.ts";
import type { AttributeResult } from "../../attribution/operations/results.ts";
import { chanceInWords, counted, grouped } from "../../core/wording.ts";
import { table } from "../../platform/operation/terminal.ts";
import { savedEncoderOption } from "../encoder-options.ts";
import { command, htmlOption, strangerRateOption, wholeNumber } from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { type RunningFlags, runningOptions, withRunningOptions } from "../running-options.ts";

/** With more files than this, each gets one line. */
const MOST_IN_FULL = 10;

function inFull(result: Attribution, top: number): string[] {
  // A probability supposes that one of the candidates is the author, so it is shown only beside a name.
  const rows = result.candidates
    .slice(0, top)
    .map(({ author, probability, score, nearest }) => [
      "",
      author,
      ...(result.verdict === "attributed" ? [chanceInWords(probability).padStart(4)] : []),
      `similarity ${score.toFixed(2).padStart(5)}`,
      nearest === undefined ? "" : `nearest ${nearest}`,
    ]);
  return [
    `${result.id}: ${attributionInWords(result)}`,
    ...(result.candidates[0]!.score === 0 ? [] : table(rows)),
    "",
  ];
}

function inBrief(result: Attribution): string[] {
  if (result.verdict !== "attributed") return [result.id, attributionInWords(result)];
  const { probability, nearest } = result.candidates[0]!;
  return [
    result.id,
    attributionInWords(result),
    chanceInWords(probability).padStart(4),
    nearest ? `nearest ${nearest}` : "",
  ];
}

function describe({ results }: AttributeResult, top: number | undefined): string[] {
  const count = (verdict: Attribution["verdict"]): string =>
    grouped(results.filter((each) => each.verdict === verdict).length);
  const full = top !== undefined || results.length <= MOST_IN_FULL;
  return [
    ...(full ? results.flatMap((result) => inFull(result, top ?? 3)) : [...table(results.map(inBrief)), ""]),
    `${counted(results.length, "file")}: ${count("attributed")} attributed, ${count("none-of-these")} none of these, ${count("not-enough-evidence")} not enough evidence.`,
  ];
}

export const attributeCommand: Command = command("attribute", "name the author of each file, or decline to")
  .argument("<model>", 'a file made by "ductus train"')
  .argument("<input...>", "files, folders, archives or JSON Lines files")
  .option("--top <n>", "how many candidates to list for each file", wholeNumber)
  .addOption(strangerRateOption("the model's"))
  .addOption(savedEncoderOption())
  .addOption(htmlOption)
  .action(
    async (
      model: string,
      inputs: string[],
      flags: Omit<AttributeOptions, "inputs"> & RunningFlags & Flags,
    ) => {
      const { attribute } = await import("../../attribution/operations/attribute.ts");
      await perform(
        flags,
        (listeners) => attribute({ ...runningOptions(flags), ...listeners, model, inputs }),
        (result) => describe(result, flags.top),
        {
          given: [model, ...inputs, ...(flags.inputs ?? [])],
          report: async (result) =>
            (await import("../../attribution/pages/attribution.tsx")).attributionReport(result, flags),
        },
      );
    },
  );

withRunningOptions(
  attributeCommand,
  "also run the programs, in a sandbox, if the model was trained with --run",
);
