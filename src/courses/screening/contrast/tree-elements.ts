import { indicesByValue } from "../../../core/lists.ts";
import { type Mention, mentionsIn } from "../../../syntax/disguise/mentions.ts";
import { type Language, typesOf } from "../../../syntax/language.ts";
import type { SyntaxTree } from "../../../syntax/parser.ts";
import { CONSTRUCTS, type CodeElement, type Parameter } from "./code-element.ts";

const LONGEST_BODY: number = 2000;
/** The name before a list of parameters, past any type parameters or the `=` of a function kept in a variable. */
const NAME: RegExp =
  /([\p{L}_$][\p{L}\p{N}_$]*)\s*(?:<[^()]*>|\[[^()]*\])?\s*(?:=\s*(?:async\s*)?(?:function\s*)?)?$/u;
const CALL: RegExp = /!?\(/y;

function lineNumbers(text: string): Int32Array {
  const numbers = new Int32Array(text.length + 1);
  for (let at = 0; at < text.length; at++) numbers[at + 1] = numbers[at]! + Number(text[at] === "\n");
  return numbers;
}

function variablesOf(
  text: string,
  mentions: readonly Mention[],
  lineAt: Int32Array,
): (CodeElement & { start: number })[] {
  const plain = mentions.filter(({ isQualified }) => !isQualified);
  return [...indicesByValue(plain.map(({ start, end }) => text.slice(start, end)))].flatMap(
    ([name, places]) => {
      const declared = places.find((place) => plain[place]!.declares === "variable");
      if (declared === undefined) return [];
      const { start } = plain[declared]!;
      return [{ kind: "variable", line: lineAt[start]!, start, name, uses: places.length }];
    },
  );
}

export function treeElements(text: string, tree: SyntaxTree, language: Language): CodeElement[] {
  const { typeNames, types, parents, starts, ends } = tree;
  const { structure, naming, keywords, comments } = language;
  const blocks = typesOf(language, "blocks", "functionBodies");
  const branches = typesOf(language, "branches", "elseIfs");
  const lineAt = lineNumbers(text);
  const mentions = mentionsIn(text, tree, naming);
  const declarations = new Map(mentions.filter(({ declares }) => declares).map((one) => [one.start, one]));
  const declared = new Set([...declarations.values()].map(({ start, end }) => text.slice(start, end)));
  const children = indicesByValue(parents);
  const typeOf = (node: number): string => typeNames[types[node]!] ?? "";
  const textOf = (node: number): string => text.slice(starts[node], ends[node]);
  const isBlock = (node: number): boolean => blocks.includes(typeOf(node));

  const parameterOf = (node: number): Parameter[] => {
    for (let inner = node; inner < types.length && starts[inner]! < ends[node]!; inner++) {
      const mention = declarations.get(starts[inner]!);
      const name = mention && text.slice(mention.start, mention.end);
      if (name) return naming.reserved.test(name) ? [] : [{ name, declaration: textOf(node) }];
    }
    // Go puts the name before the type.
    return typeOf(node + 1) === "identifier" && parents[node + 1] === node
      ? [{ name: textOf(node + 1), declaration: textOf(node) }]
      : [];
  };
  const functionAt = (node: number): CodeElement[] => {
    const body = children.get(node)?.find(isBlock) ?? children.get(node)?.at(-1) ?? node;
    for (let list = node; list < body; list++) {
      if (!structure.parameters.includes(typeOf(list))) continue;
      const name = NAME.exec(text.slice(Math.max(0, starts[list]! - 80), starts[list]))?.[1];
      if (!name || keywords.includes(name)) continue;
      const parameters = children.get(list)?.flatMap(parameterOf) ?? [];
      const code = textOf(body).slice(0, LONGEST_BODY);
      return [{ kind: "function", line: lineAt[starts[list]!]!, name, parameters, body: code }];
    }
    return [];
  };
  /** All before the body, which without braces is what follows the parentheses. */
  const headingOf = (node: number): string => {
    const parts = children.get(node) ?? [node];
    const body = parts.findIndex((part) => isBlock(part) || /^else/.test(typeOf(part)));
    const before = parts.slice(0, body < 0 ? -1 : isBlock(parts[body]!) ? body : body - 1);
    const last = before.findLast((part) => typeOf(part) !== ":" && !comments.includes(typeOf(part))) ?? node;
    return text.slice(starts[node], ends[last]);
  };

  const variables = variablesOf(text, mentions, lineAt);
  const introduced = new Set(variables.map(({ start }) => start));
  const inParameters = new Uint8Array(text.length);
  const found: CodeElement[] = [];
  let quotedUntil = 0;
  for (let node = 1; node < types.length; node++) {
    const type = typeOf(node);
    const line = lineAt[starts[node]!]!;
    if (starts[node]! < quotedUntil) continue;
    if (structure.strings.includes(type)) quotedUntil = ends[node]!;
    else if (structure.functions.includes(type)) found.push(...functionAt(node));
    else if (structure.parameters.includes(type)) inParameters.fill(1, starts[node], ends[node]);
    else if (structure.loops.includes(type)) found.push({ kind: "loop", line, code: headingOf(node) });
    else if (branches.includes(type)) found.push({ kind: "branch", line, code: headingOf(node) });
    else if (structure.updates.includes(type)) {
      // The step of a loop, or an assignment within a condition, is no line of its own; a first value is no update.
      const parent = typeOf(parents[node]!);
      if (/^(expression_statement|statement_list|block)$/.test(parent) && !introduced.has(starts[node]!))
        found.push({ kind: "update", line, code: textOf(node) });
    } else if (!children.has(node)) {
      CALL.lastIndex = ends[node]!;
      if (CONSTRUCTS.has(type)) found.push({ kind: "construct", line, name: type });
      else if (type.endsWith("identifier") && CALL.test(text) && !declared.has(textOf(node)))
        found.push({ kind: "call", line, name: textOf(node) });
    }
  }
  const defined = new Set(found.flatMap((one) => (one.kind === "function" ? [one.name] : [])));
  return [
    ...found.filter((one) => one.kind !== "call" || !defined.has(one.name)),
    ...variables.filter(({ start }) => !inParameters[start]),
  ];
}
