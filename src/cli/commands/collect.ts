import type { Command } from "commander";
import { indicesByValue } from "../../core/lists.ts";
import { counted, grouped } from "../../core/wording.ts";
import type { CollectMachineOptions } from "../../research/operations/collect/options.ts";
import type { CollectMachineResult } from "../../research/operations/collect/result.ts";
import { withChatSettings } from "../chat-options.ts";
import { corpusOutputOption, IDLE, reword } from "../collect-options.ts";
import { command, commandGroup, repeated, wholeNumber } from "../options.ts";
import { type Flags, perform } from "../perform.ts";
import { codeforcesCommand, gitCommand, githubCommand } from "./collect-people.ts";

const REASONS_SHOWN = 8;

function describe({
  output,
  generator,
  language,
  tasks,
  written,
  earlier,
  missing,
}: CollectMachineResult): string[] {
  const before = earlier > 0 ? ` It had ${grouped(earlier)} already.` : "";
  const wrote = `Wrote ${counted(written, "solution")} to ${output} (${generator}, ${language}, ${counted(tasks, "task")}).${before}`;
  if (missing.length === 0) return [wrote];
  const reasons = [...indicesByValue(missing.map(({ reason }) => reason))].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return [
    wrote,
    `${grouped(missing.length)} missing, which the same command asks for again and --json lists:`,
    ...reasons.slice(0, REASONS_SHOWN).map(([reason, { length }]) => `  ${grouped(length)}: ${reason}`),
  ];
}

const machineCommand: Command = command(
  "machine",
  "ask a language model to solve tasks, for a corpus to train on",
)
  .argument("<tasks...>", "task statements: text or Markdown files, folders or JSON Lines files")
  .requiredOption("--endpoint <url>", "an OpenAI-compatible API; its key, if any, goes in DUCTUS_API_KEY")
  .requiredOption("--model <name>", "the model to ask, which is recorded as the generator")
  .addOption(corpusOutputOption)
  .option("--samples <n>", "solutions for each task (default: 1)", wholeNumber)
  .option(
    "--prompt <text>",
    "your own wording, with {task} and {language}; may be given several times",
    repeated,
  )
  .option("--whole-answer", "keep the explanation with the code, as Markdown");
withChatSettings(machineCommand).action(
  async (tasks: string[], flags: CollectMachineOptions & Flags & { prompt?: string[] }) => {
    const { collectMachine } = await import("../../research/operations/collect/machine.ts");
    await perform(
      flags,
      (listeners) => collectMachine({ ...flags, ...listeners, tasks, prompts: flags.prompt }),
      describe,
    );
  },
);
reword(machineCommand, {
  "--language": "the language to ask for (default: python)",
  "--max-file-size": "give up on a larger reply (default: 5MB)",
  "--date-order": IDLE,
  "--threads": IDLE,
  "--queue": IDLE,
});

export const collectCommand: Command = commandGroup("collect", "gather a corpus", [
  gitCommand,
  githubCommand,
  codeforcesCommand,
  machineCommand,
]);
