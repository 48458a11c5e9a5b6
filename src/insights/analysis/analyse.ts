import { grouped } from "../../core/wording.ts";
import type { Span } from "../../syntax/parser.ts";
import type { ParsedSource } from "../../syntax/source.ts";
import { Tree } from "../../syntax/tree.ts";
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

export type { Unreachable, Unused };

const limits = { characters: 500_000, depth: 400 } as const;

type Readable = Pick<ParsedSource, "text" | "language" | "parse">;

/** A file about which things can be shown. */
export interface Understood {
  readonly tree: Tree;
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

function understandC(tree: Tree, isShared: boolean): Understood | string {
  const file = new CFile(tree, isShared);
  const types = new Types(file);
  const findings = {
    unused: (keepsNames: boolean) => unusedInC(file, types, keepsNames),
    unreachable: () => unreachableInC(file),
  };
  return obstacleIn(file, types) ?? { tree, comments: file.lexed.comments, c: { file, types }, ...findings };
}

function understandPython(tree: Tree, isShared: boolean): Understood | string {
  if (!isWellIndented(tree)) return "it has syntax errors in its indentation";
  const python = new PythonFile(tree, isShared);
  const findings = {
    unused: (keepsNames: boolean) => unusedInPython(python, keepsNames),
    unreachable: () => unreachableInPython(python),
  };
  return python.obstacle ?? { tree, comments: tree.comments, python, ...findings };
}

/** The file, or why nothing can be shown about it. */
export function understand({ text, language, parse }: Readable, isShared: boolean): Understood | string {
  if (!language || !parse) return "it could not be parsed";
  if (text.length > limits.characters) return `it is longer than ${grouped(limits.characters)} characters`;
  const isC = language.name === "c" || language.name === "cpp";
  const hasMacros = isC && /#\s*define/.test(text);
  const variant = hasMacros ? parse.outline(withStandIns(text), () => true) : undefined;
  const flat = variant && !variant.hasErrors ? variant.tree : parse.hasErrors ? undefined : parse.tree();
  if (!flat) return `it has syntax errors${hasMacros ? ", or macros that hide its syntax" : ""}`;
  if (depthOf(flat.parents) > limits.depth) return `its syntax is nested more than ${limits.depth} deep`;
  const tree = new Tree(text, language, flat, { forEditing: true });
  if (isC) return understandC(tree, isShared);
  if (language.name === "python") return understandPython(tree, isShared);
  // Java reads these before anything else, even in a comment.
  if (language.name === "java" && /\\u+00(?:0[ad]|2[27af]|5c)/i.test(text))
    return "it writes syntax as Unicode escapes";
  return { tree, comments: tree.comments, unused: () => [], unreachable: () => [] };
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
