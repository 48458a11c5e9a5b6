import { styleText } from "node:util";
import { someOf } from "../../../core/wording.ts";
import type { Closing } from "../../../platform/operation/operation.ts";
import { type Line, printable } from "../../../platform/operation/terminal.ts";
import type { Change } from "../../changes/schema.ts";
import { figureRows, remarksOnChange, summaryOf, titleOf } from "../../changes/wording.ts";
import type { RewriteResult } from "./rewrite.declaration.ts";

const COLOURS: Readonly<Record<string, "red" | "green" | "cyan">> = { "-": "red", "+": "green", "@": "cyan" };

function legible(line: string): string {
  return line.replace(/\r$/, "").split("\t").map(printable).join("\t");
}

/**
 * A diff is exact when it is piped, and escaped on a terminal. One that cannot be applied is commented out, so
 * that the others still apply.
 */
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

export function rewriteText({ results }: RewriteResult): Line[] {
  const amongPatches = results.some(({ applies }) => applies);
  return [...results.flatMap((change) => describeChange(change, amongPatches)), ...summaryOf(results)];
}

/** The result is printed before this error, since other files may have been written. */
export function rewriteClosing({ results }: RewriteResult): Closing {
  const unwritten = results.filter(({ notWritten }) => notWritten).map(({ id }) => id);
  if (unwritten.length === 0) return { notes: [] };
  const notes = [
    `error: --write did not replace ${someOf(unwritten)}.`,
    "The output gives the reason for each. Mend that, and run the command again.",
  ];
  return { notes, exitCode: 2 };
}
