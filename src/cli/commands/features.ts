import type { Command } from "commander";
import { counted } from "../../core/wording.ts";
import type { FeaturesResult } from "../../research/operations/bench-results.ts";
import type { FeaturesOptions } from "../../research/operations/features.ts";
import {
  command,
  featuresOption,
  modalityOption,
  repeated,
  seedOption,
  sideAttributeOption,
} from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { type RunningFlags, runningOptions, withRunningOptions } from "../running-options.ts";

function describe({ method, rows, columns, outputs }: FeaturesResult): string[] {
  return [
    `Wrote ${counted(rows, "row")} of ${counted(columns.length, "column")} of ${method} to ${outputs.join(", ")}.`,
  ];
}

export const featuresCommand: Command = command("features", "write a method's named columns, for R or Python")
  .argument("<corpus...>", "known work, on which the columns are fitted")
  .requiredOption("-o, --output <file>", "the table to write")
  .option("--format <name>", "csv, or sparse for Matrix Market text (default: sparse for .mtx, else csv)")
  .option("--test <input>", "more rows, which play no part in the fitting; may be repeated", repeated)
  .option("--method <name>", "one of `ductus methods`, or a recipe.json (default: metrics-ngrams)")
  .addOption(modalityOption)
  .addOption(featuresOption)
  .addOption(sideAttributeOption)
  .addOption(seedOption)
  .action(async (corpus: string[], flags: FeaturesOptions & Flags & RunningFlags) => {
    const { features } = await import("../../research/operations/features.ts");
    await perform(
      flags,
      (listeners) => features({ ...runningOptions(flags), ...listeners, corpus }),
      describe,
    );
  });

withRunningOptions(featuresCommand, "also run the programs, in a sandbox, and write their dynamic features");
