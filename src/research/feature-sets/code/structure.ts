import { indicesByValue } from "../../../core/lists.ts";
import { linesOf } from "../../../style/habits/text.ts";
import { type Language, typesOf } from "../../../syntax/language.ts";
import type { SyntaxTree } from "../../../syntax/parser.ts";
import { type CodeListing, greatest, indentOf, isFilled } from "./listing.ts";

export interface CodeStructure {
  /** The number of parameters of each function. */
  readonly parameters: readonly number[];
  readonly ternaries: number;
  /** The deepest nesting of conditionals and loops. An `else if` is no deeper than its `if`. */
  readonly nesting: number;
  readonly blockLevels: number;
  /** For the file and each block that holds blocks, how many it holds directly. */
  readonly branching: readonly number[];
}

/** What a node or a line is inside. A block is known by its position, and the file is -1. */
interface Scope {
  readonly controls: number;
  readonly level: number;
  readonly block: number;
}

const FILE: Scope = { controls: 0, level: 0, block: -1 };
const NO_PARAMETER: RegExp = /^[(),]$|comment$|_separator$/;

function shapeOf(
  scopes: readonly Scope[],
  holders: readonly number[],
): Omit<CodeStructure, "parameters" | "ternaries"> {
  return {
    nesting: greatest(scopes.map(({ controls }) => controls)),
    blockLevels: greatest(scopes.map(({ level }) => level)),
    branching: [...indicesByValue(holders).values()].map(({ length }) => length),
  };
}

/** One pass is enough, since parents come before their children. */
export function parsedStructure(text: string, tree: SyntaxTree, language: Language): CodeStructure {
  const kinds = language.structure;
  const blocks = typesOf(language, "blocks", "functionBodies");
  const ternaries = typesOf(language, "ternaries");
  // Stored models were fitted without counting a `select` as a control statement.
  const others = typesOf(language, "loops", "doLoops", "switches").filter(
    (type) => !type.startsWith("select"),
  );
  const names = tree.types.map((type) => tree.typeNames[type]!);
  const scopes: Scope[] = [];
  const holders: number[] = [];
  const parameters = new Map<number, number>();
  /** For each node, the function whose heading it is part of. For each function's own list, that function. */
  const headings: (number | undefined)[] = [];
  const lists = new Map<number, number>();
  const listed = new Set<number>();
  for (const [node, name] of names.entries()) {
    const parent = tree.parents[node]!;
    const { controls, level, block } = scopes[parent] ?? FILE;
    const isBlock = blocks.includes(name);
    const isBranch = kinds.branches.includes(name) && names[node - 1] !== "else";
    const isControl = isBranch || others.includes(name);
    if (isBlock) holders.push(block);
    scopes.push({ controls: controls + +isControl, level: level + +isBlock, block: isBlock ? node : block });
    const [heading, owner] = [headings[parent], lists.get(parent)];
    const isFunction = kinds.functions.includes(name);
    const isList = kinds.parameters.includes(name);
    headings.push(isFunction ? node : isBlock || isList ? undefined : heading);
    if (isFunction) parameters.set(node, 0);
    else if (isList && heading !== undefined && !listed.has(heading)) {
      // Go's first list may be a receiver, which comes straight after the keyword.
      if (names[heading] !== "method_declaration" || names[node - 1] !== "func") {
        lists.set(node, heading);
        listed.add(heading);
      }
    } else if (owner !== undefined && !NO_PARAMETER.test(name))
      parameters.set(
        owner,
        parameters.get(owner)! + +(text.slice(tree.starts[node], tree.ends[node]) !== "void"),
      );
  }
  return {
    ...shapeOf(scopes, holders),
    parameters: [...parameters.values()],
    ternaries: names.filter((name) => ternaries.includes(name)).length,
  };
}

const CONTROL_LINE: RegExp = /^[\s}]*(?:if|else|elsif|elif|unless|for|foreach|while|until|do|switch|case)\b/i;
const FUNCTION_LINE: RegExp =
  /^\s*(?:\w+ ){0,3}(?:def|function|sub|func|fun|fn|procedure) [^(]*(?:\(([^)]*))?/i;

/** What can be had without a parser: a block is a run of lines that are indented further than the one before. */
export function indentedStructure({ code, lexemes }: CodeListing): CodeStructure {
  const lines = linesOf(code).filter(isFilled);
  const open: (Scope & { readonly indent: number })[] = [];
  const scopes: Scope[] = [];
  const holders: number[] = [];
  for (const [at, line] of lines.entries()) {
    const indent = indentOf(line).length;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const { controls, level, block } = open.at(-1) ?? FILE;
    const isBlock = indentOf(lines[at + 1] ?? "").length > indent;
    // A brace on a line of its own opens the block of the line before.
    const isControl = CONTROL_LINE.test(line.trim() === "{" ? (lines[at - 1] ?? "") : line);
    const scope = { controls: controls + +isControl, level: level + +isBlock, block: at, indent };
    scopes.push(scope);
    if (!isBlock) continue;
    holders.push(block);
    open.push(scope);
  }
  return {
    ...shapeOf(scopes, holders),
    parameters: lines.flatMap((line) => {
      const heading = FUNCTION_LINE.exec(line);
      return heading ? (heading[1] ?? "").split(",").filter(isFilled).length : [];
    }),
    ternaries: lexemes.filter(({ symbol, before }) => symbol === "?" && before === "space").length,
  };
}
