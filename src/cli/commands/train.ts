import type { Command } from "commander";
import type { TrainResult } from "../../attribution/operations/results.ts";
import type { TrainOptions } from "../../attribution/operations/train.ts";
import { formatSize } from "../../core/limits.ts";
import { counted, percent, rateInWords, someOf } from "../../core/wording.ts";
import { encoderOption } from "../encoder-options.ts";
import {
  command,
  featuresOption,
  fusionOption,
  hardenOption,
  learnerOption,
  methodOption,
  modalityOption,
  seedOption,
  sideAttributeOption,
  strangerRateOption,
} from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { type RunningFlags, runningOptions, withRunningOptions } from "../running-options.ts";

const STEADY_STRANGERS = 40;

function describe({
  authors,
  documents,
  languages,
  output,
  bytes,
  calibration,
  dynamic,
  encoder,
}: TrainResult): string[] {
  const learned = `Learned ${counted(authors, "author")} from ${counted(documents, "file")} (${someOf(languages)}). Wrote ${output}, ${formatSize(bytes)}.`;
  if (!calibration.calibrated) return [learned];
  const { measured, strangerRate } = calibration;
  return [
    learned,
    `In a trial on ${counted(measured.knownFiles, "held-out file")}, ${percent(measured.accuracy)} had their author ranked first and ${percent(measured.namedRightly)} were given that name.`,
    ...(dynamic?.calibration.calibrated
      ? [
          `With --run, which adds the dynamic features, those were ${percent(dynamic.calibration.measured.accuracy)} and ${percent(dynamic.calibration.measured.namedRightly)}.`,
        ]
      : []),
    ...(encoder?.calibration.calibrated
      ? [
          `With ${encoder.name}, which attribute uses, those were ${percent(encoder.calibration.measured.accuracy)} and ${percent(encoder.calibration.measured.namedRightly)}.`,
        ]
      : []),
    `The threshold aims to give a name to at most ${rateInWords(strangerRate)} of strangers' files.`,
    ...(measured.strangerAuthors < STEADY_STRANGERS
      ? [`It rests on only ${measured.strangerAuthors} people, so this model may be several times over that.`]
      : []),
  ];
}

export const trainCommand: Command = command("train", "learn the authors of a corpus, and write a model")
  .argument("<corpus...>", "known work: folders, archives, tables or JSON Lines files")
  .requiredOption("-o, --output <model>", "the model file to write")
  .addOption(methodOption)
  .addOption(learnerOption)
  .addOption(modalityOption)
  .addOption(fusionOption)
  .addOption(featuresOption)
  .addOption(sideAttributeOption)
  .addOption(encoderOption())
  .addOption(seedOption)
  .addOption(strangerRateOption("5%"))
  .addOption(hardenOption)
  .action(async (corpus: string[], flags: TrainOptions & Flags & RunningFlags) => {
    const { train } = await import("../../attribution/operations/train.ts");
    await perform(flags, (listeners) => train({ ...runningOptions(flags), ...listeners, corpus }), describe);
  });

withRunningOptions(trainCommand, "also learn from how the programs run, in a sandbox");
