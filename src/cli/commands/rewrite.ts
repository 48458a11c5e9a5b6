import { styleText } from "node:util";
import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { someOf } from "../../core/wording.ts";
import type { Change } from "../../insights/changes/schema.ts";
import { figureRows, remarksOnChange, summaryOf, titleOf } from "../../insights/changes/wording.ts";
import type { RewriteResult } from "../../insights/operations/rewrite/result.ts";
import type { RewriteOptions } from "../../insights/operations/rewrite/rewrite.ts";
import { printable } from "../../platform/operation/terminal.ts";
import { ASKING, withEndpointOptions } from "../chat-options.ts";
import { command, htmlOption, repeated } from "../options.ts";
import { type Flags, type Line, perform } from "../perform.ts";
import { type RunningFlags, runningOptions, withRunningOptions } from "../running-options.ts";

const COLOURS: Readonly<Record<string, "red" | "green" | "cyan">> = { "-": "red", "+": "green", "@": "cyan" };

function legible(line: string): string {
  return line.replace(/\r$/, "").split("\t").map(printable).join("\t");
}

/** Exact for a program, and harmless on a terminal. A diff that cannot be applied would spoil those that can. */
function diffLines({ diff, applies }: Change, amongPatches: boolean): Line[] {
  const { stdout } = process;
  if (diff === undefined) return [];
  return diff
    .slice(0, -1)
    .split("\n")
    .map((line) => {
      if (!stdout.isTTY) return { verbatim: applies ? line : `${amongPatches ? "# " : ""}${legible(line)}` };
      const colour = stdout.hasColors() && COLOURS[line[0]!];
      return { verbatim: colour ? styleText(colour, legible(line)) : legible(line) };
    });
}

/** `patch` and `git apply` pass over lines that start with "#". */
function describeChange(change: Change, amongPatches: boolean): Line[] {
  const remarks = remarksOnChange(change);
  if (!change.changed && remarks.length === 0) return [];
  const figures = figureRows(change)
    .filter(({ before, after }) => before !== after)
    .map(({ label, before, after }) => `${label} ${before} → ${after}`);
  const notes = [
    ...change.edits.map(({ line, message, rule }) => `line ${line}: ${message} (${rule})`),
    ...(figures.length > 0 ? [figures.join(", ")] : []),
    ...remarks,
  ];
  return [
    `# ${change.id}: ${titleOf(change)}`,
    ...notes.map((note) => `#   ${note}`),
    ...diffLines(change, amongPatches),
    "",
  ];
}

function describe({ results }: RewriteResult): Line[] {
  const amongPatches = results.some(({ applies }) => applies);
  return [...results.flatMap((change) => describeChange(change, amongPatches)), ...summaryOf(results)];
}

export const rewriteCommand: Command = command("rewrite", "simplify code without changing what it does")
  .argument("<input...>", "files, folders, archives or JSON Lines files")
  .option("--write", "replace the files; without it, only a diff is shown")
  .option(
    "--remove-names",
    "also remove unused top-level names; only if no other file or autograder needs them",
  )
  .option("--keep-names", "treat every file as one that others are known to use")
  .option("--task <name>", "the task that every file solves, for --inputs and --reference")
  .addOption(htmlOption)
  .action(async (inputs: string[], flags: Omit<RewriteOptions, "inputs"> & RunningFlags & Flags) => {
    const { rewrite } = await import("../../insights/operations/rewrite/rewrite.ts");
    let unwritten: Change[] = [];
    await perform(
      flags,
      async (listeners) => {
        const result = await rewrite({ ...runningOptions(flags), ...listeners, inputs });
        unwritten = result.results.filter(({ notWritten }) => notWritten);
        return result;
      },
      describe,
      {
        given: [...inputs, ...(flags.reference ?? []), ...(flags.inputs ?? [])],
        report: async (result) =>
          (await import("../../insights/pages/rewriting.tsx")).rewritingReport(result),
      },
    );
    // The result is printed first, since other files may have been written.
    if (unwritten.length > 0)
      throw new InputError([
        `--write did not replace ${someOf(unwritten.map(({ id }) => id))}.`,
        "The output gives the reason for each. Mend that, and run the command again.",
      ]);
  });
withRunningOptions(rewriteCommand, "run each rewrite in the sandbox; it must give the original's output");
withEndpointOptions(rewriteCommand, "also ask the model at this OpenAI-compatible API; needs --run --inputs");
rewriteCommand
  .optionsGroup(ASKING)
  .option("--reference <corpus>", "solutions by task; the best is sent as an example", repeated)
  .option("--no-rearrange", "test an answer on the inputs only as they are given");
