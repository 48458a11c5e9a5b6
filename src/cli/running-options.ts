import { type Command, InvalidArgumentError, Option } from "commander";
import type { RunningOptions } from "../platform/operation/options.ts";
import { repeated, size } from "./options.ts";

/** As commander parses them. */
export interface RunningFlags extends Omit<RunningOptions, "runInputs"> {
  readonly inputs?: readonly string[];
}

const GROUP = "Running programs:";

export function seconds(text: string): number {
  const match = /^(\d*[.,]?\d+)\s*s?$/.exec(text.trim());
  if (!match) throw new InvalidArgumentError("Give seconds, such as 10 or 0.5.");
  return Number(match[1]!.replace(",", "."));
}

export function pythonOption(): Option {
  return new Option("--python <path>", "the Python interpreter (default: python3)");
}

export function python2Option(): Option {
  return new Option("--python2 <path>", "an interpreter for programs written in Python 2");
}

/** Adds the options that say how programs are run. */
export function withSandboxOptions(command: Command): Command {
  return command
    .optionsGroup(GROUP)
    .option("--inputs <path>", "standard inputs: a folder for each task, or a JSON Lines file", repeated)
    .addOption(pythonOption().helpGroup(GROUP))
    .addOption(python2Option().helpGroup(GROUP))
    .option("--time-limit <seconds>", "processor time for one run (default: 5)", seconds)
    .option("--memory-limit <size>", "memory for one run (default: 512MB)", size)
    .option("--no-cache", "neither use nor keep the results of earlier runs")
    .optionsGroup("Options:");
}

/** Adds `--run`, with what it does for this command, and the options that go with it. */
export function withRunningOptions(command: Command, description: string): Command {
  return withSandboxOptions(command.optionsGroup(GROUP).option("--run", description));
}

/** The flags, with `--inputs` under the library's name for it. Spread this in place of the flags. */
export function runningOptions<Flags extends RunningFlags>({
  inputs,
  ...others
}: Flags): Omit<Flags, "inputs"> & Pick<RunningOptions, "runInputs"> {
  return { ...others, runInputs: inputs };
}
