import type { Command } from "commander";
import type { EnrolOptions } from "../../attribution/operations/enrol.ts";
import type { EnrolResult } from "../../attribution/operations/results.ts";
import { counted, someOf } from "../../core/wording.ts";
import { savedEncoderOption } from "../encoder-options.ts";
import { command } from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { type RunningFlags, runningOptions, withRunningOptions } from "../running-options.ts";

function describe({ added, output, authors, documents }: EnrolResult): string[] {
  return [
    `Enrolled ${counted(added.documents, "file")} and ${counted(added.authors, "new author")}${added.authors > 0 ? ` (${someOf(added.names)})` : ""}. ${output} has ${counted(authors, "author")} and ${counted(documents, "file")}.`,
  ];
}

export const enrolCommand: Command = command("enrol", "add authors or files to a model, without training")
  .alias("enroll")
  .argument("<model>", 'a file made by "ductus train"')
  .argument("<corpus...>", "the work to add")
  .option("-o, --output <model>", "the model file to write (default: the model itself)")
  .option("--author <name>", "take every file for this person's")
  .addOption(savedEncoderOption())
  .action(async (model: string, corpus: string[], flags: EnrolOptions & Flags & RunningFlags) => {
    const { enrol } = await import("../../attribution/operations/enrol.ts");
    await perform(
      flags,
      (listeners) => enrol({ ...runningOptions(flags), ...listeners, model, corpus }),
      describe,
    );
  });

withRunningOptions(enrolCommand, "run the programs, in a sandbox, for a model that was trained with --run");
