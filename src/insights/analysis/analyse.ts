import { grouped } from "../../core/wording.ts";
import type { Span } from "../../syntax/parser.ts";
import type { ParsedSource } from "../../syntax/source.ts";
import { CFile } from "./c/file.ts";
import { obstacleIn } from "./c/obstacles.ts";
import { withStandIns } from "./c/stand-ins.ts";
import { Types } from "./c/types.ts";
import { unreachableInC } from "./c/unreachable.ts";
import { unusedInC } from "./c/unused.ts";
import type { Unreachable, Unused } from "./findings.ts";
import { PythonFile } from "./python/file.ts";
import { isWellIndented } from "./python/indentation.ts";
import { unreachableInPython } from "./python/unreachable.ts";
import { unusedInPython } from "./python/unused.ts";
import { type Code, linkCode } from "./tree.ts";

export type { Unreachable, Unused };

const limits = { characters: 500_000, depth: 400 } as const;

type Readable = Pick<ParsedSource, "text" | "language" | "parse">;

/** A file about which things can be shown. */
export interface Understood {
  readonly code: Code;
  readonly comments: readonly Span[];
  readonly c?: { readonly file: CFile; readonly types: Types };
  readonly python?: PythonFile;
  /** With `keepsNames`, only what is local to a function. */
  unused(keepsNames: boolean): Unused[];
  unreachable(): Unreachable[];
}

function depthOf(parents: readonly number[]): number {
  const depths = new Int32Array(parents.length);
  for (let node = 1; node < parents.length; node++) depths[node] = depths[parents[node]!]! + 1;
  return depths.reduce((deepest, depth) => Math.max(deepest, depth), 0);
}

function understandC(code: Code): Understood | string {
  const file = new CFile(code);
  const types = new Types(file);
  const findings = {
    unused: (keepsNames: boolean) => unusedInC(file, types, keepsNames),
    unreachable: () => unreachableInC(file),
  };
  return obstacleIn(file, types) ?? { code, comments: file.lexed.comments, c: { file, types }, ...findings };
}

function understandPython(code: Code): Understood | string {
  if (!isWellIndented(code)) return "it has syntax errors in its indentation";
  const python = new PythonFile(code);
  const findings = {
    unused: (keepsNames: boolean) => unusedInPython(python, keepsNames),
    unreachable: () => unreachableInPython(python),
  };
  return python.obstacle ?? { code, comments: code.comments, python, ...findings };
}

/** The file, or why nothing can be shown about it. */
export function understand({ text, language, parse }: Readable, isShared: boolean): Understood | string {
  if (!language || !parse) return "it could not be parsed";
  if (text.length > limits.characters) return `it is longer than ${grouped(limits.characters)} characters`;
  const isC = language.name === "c" || language.name === "cpp";
  const hasMacros = isC && /#\s*define/.test(text);
  const variant = hasMacros ? parse.outline(withStandIns(text), () => true) : undefined;
  const tree = variant && !variant.hasErrors ? variant.tree : parse.hasErrors ? undefined : parse.tree();
  if (!tree) return `it has syntax errors${hasMacros ? ", or macros that hide its syntax" : ""}`;
  if (depthOf(tree.parents) > limits.depth) return `its syntax is nested more than ${limits.depth} deep`;
  const code = linkCode(text, language, tree, isShared);
  if (isC) return understandC(code);
  if (language.name === "python") return understandPython(code);
  // Java reads these before anything else, even in a comment.
  if (language.name === "java" && /\\u+00(?:0[ad]|2[27af]|5c)/i.test(text))
    return "it writes syntax as Unicode escapes";
  return { code, comments: code.comments, unused: () => [], unreachable: () => [] };
}

/**
 * What is provably unused or unreachable in C, C++ or Python, in order, by offsets into `text`. There is nothing
 * for another language, or for a file with syntax errors. `isShared` says whether other files may use its names.
 */
export function analyse(
  source: Readable,
  isShared: boolean,
): { unused: Unused[]; unreachable: Unreachable[] } {
  const file = understand(source, isShared);
  return typeof file === "string"
    ? { unused: [], unreachable: [] }
    : { unused: file.unused(false), unreachable: file.unreachable() };
}
