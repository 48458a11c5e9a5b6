import { type Context, type Host, inSpans, type Task } from "../../core/runtime.ts";
import { findLanguage } from "../../syntax/languages.ts";
import { withParse } from "../../syntax/parser.ts";
import { type Understood, understand } from "../analysis/analyse.ts";
import { type Draft, draftOf, edited, savedLike } from "./draft.ts";
import { nextRound, rewritableLanguages } from "./round.ts";
import { rules } from "./rules.ts";

export interface Rewritable {
  readonly source: string;
  readonly language: string;
  /** Whether other files may use its names: it is a header or a package's module, or lies among sources that may. */
  readonly isShared: boolean;
  /** Whether unused names at the top level may go, unless it is shared. Nothing in a file shows that this is safe. */
  readonly removeNames?: boolean;
}

export interface RewriteEdit {
  readonly rule: string;
  /** In the original, from 1. */
  readonly line: number;
  readonly message: string;
}

export type Rewrite =
  /** It keeps the original's line endings. With no edits, no rule applied and `source` is the original. */
  | { readonly source: string; readonly edits: readonly RewriteEdit[]; readonly keptNames: readonly string[] }
  /** Why no rule was tried. */
  | { readonly reason: string };

/** Each round parses the file again. Real programs need fewer than twenty. */
const MOST_ROUNDS: number = 60;

/** Applies every rule that can be shown to keep the program's behaviour, until none applies. */
export async function rewriteSource(input: Rewritable, loadWasm: Host["loadWasm"]): Promise<Rewrite> {
  const language = rewritableLanguages.includes(input.language) && findLanguage(input.language);
  if (!language) return { reason: `there are no rewriting rules for ${input.language}` };
  const read = ({ text }: Draft): Promise<Understood | string> =>
    withParse(text, language, loadWasm, (parse) => understand({ text, language, parse }, input.isShared));
  let draft = draftOf(input.source);
  let file = await read(draft);
  if (typeof file === "string") return { reason: file };
  const keepsNames = input.isShared || !input.removeNames;
  let trusted = rules;
  const edits: RewriteEdit[] = [];
  for (let count = 0; count < MOST_ROUNDS; count++) {
    const round = nextRound(file, trusted, keepsNames);
    if (!round) break;
    const next = edited(draft, round.edits);
    const nextFile = await read(next);
    // The grammar can stumble on sound code, and a result that it cannot read is not offered.
    if (typeof nextFile === "string") {
      trusted = trusted.filter((rule) => rule !== round.rule);
      continue;
    }
    for (const { rule = round.rule.name, start, at = start, message } of round.changes)
      edits.push({ rule, line: draft.lines[at]!, message });
    [draft, file] = [next, nextFile];
  }
  const kept = keepsNames && !input.isShared ? file.unused(false) : [];
  return {
    source: savedLike(input.source, draft),
    edits: edits.sort((a, b) => a.line - b.line),
    keptNames: [...new Set(kept.map(({ name }) => name))],
  };
}

export const rewriteTask: Task<readonly Rewritable[], Rewrite[]> = {
  name: "rewrite",
  async run(inputs, host): Promise<Rewrite[]> {
    const results: Rewrite[] = [];
    for (const input of inputs) {
      results.push(await rewriteSource(input, host.loadWasm));
      host.advance(1);
    }
    return results;
  },
};

/** On every thread. */
export function rewriteAll(inputs: readonly Rewritable[], { runner, progress }: Context): Promise<Rewrite[]> {
  const advance = progress("Rewriting", inputs.length);
  return inSpans(inputs.length, runner, (start, end) => {
    const some = inputs
      .slice(start, end)
      .map(({ source, language, isShared, removeNames }) => ({ source, language, isShared, removeNames }));
    return runner.run(rewriteTask, some, advance);
  });
}
