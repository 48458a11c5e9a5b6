import type { Span } from "../../syntax/parser.ts";
import type { Nodes } from "./nodes.ts";
import { Role, type Rules } from "./rules.ts";

/** A text with all that is not code painted over, and everything still in its place. */
export interface Masked {
  /** Comments are spaces, and the visible characters of a literal are quotation marks. */
  readonly code: string;
  /** In order. Docstrings count. */
  readonly comments: readonly Span[];
}

class Painter {
  private readonly text: string;
  private readonly comments: Span[] = [];
  private code = "";

  constructor(text: string) {
    this.text = text;
  }

  literal(start: number, end: number): void {
    this.paint(start, end, /\S/g, '"');
  }

  comment(start: number, end: number): void {
    this.comments.push({ start, end });
    this.paint(start, end, /[^\n]/g, " ");
  }

  finish(): Masked {
    return { code: this.code + this.text.slice(this.code.length), comments: this.comments };
  }

  private paint(start: number, end: number, what: RegExp, paint: string): void {
    this.code += this.text.slice(this.code.length, start) + this.text.slice(start, end).replace(what, paint);
  }
}

const C_OPENER: RegExp =
  /\/[/*]|(?:\b(?:u8|[uUL])?R"([^\s()\\]{0,16})\()|(?:\b(?:u8|[uUL]))?["']|\b\d\w{0,99}(?:'\w{1,99}){1,99}/g;

/** Where a line comment or a quoted literal ends. A backslash carries either over a line end. */
function endOfRun(text: string, from: number, closer: string): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === "\n") return at;
    if (text[at] === closer) return at + 1;
    if (text[at] === "\\" && (closer !== "\n" || text[at + 1] === "\n")) at++;
  }
  return text.length;
}

function endOf(text: string, from: number, closer: string): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at + closer.length;
}

/** C and C++ are read without the tree, which does not look into a directive. */
export function maskPreprocessed(text: string): Masked {
  const painter = new Painter(text);
  C_OPENER.lastIndex = 0;
  for (let match = C_OPENER.exec(text); match; match = C_OPENER.exec(text)) {
    const { 0: opener, 1: delimiter, index: start } = match;
    const from = C_OPENER.lastIndex;
    if (/^\d/.test(opener)) continue;
    let end: number;
    if (opener === "/*") end = endOf(text, from, "*/");
    else if (delimiter !== undefined) end = endOf(text, from, `)${delimiter}"`);
    else end = endOfRun(text, from, opener === "//" ? "\n" : opener.at(-1)!);
    if (opener[0] === "/") painter.comment(start, end);
    else painter.literal(start, end);
    C_OPENER.lastIndex = end;
  }
  return painter.finish();
}

export function isDocstring(nodes: Nodes, node: number, { language: { docstring } }: Rules): boolean {
  return (
    nodes.type(node) === docstring?.statement &&
    nodes.type(node + 1) === docstring.string &&
    nodes.after[node + 1] === nodes.after[node]
  );
}

export function maskByTree(text: string, nodes: Nodes, rules: Rules): Masked {
  const { starts, ends, parents, after } = nodes;
  const painter = new Painter(text);
  const inLiteral = new Uint8Array(nodes.count);
  let passed = 0;
  for (let node = 1; node < nodes.count; node++) {
    const parent = parents[node]!;
    if (nodes.is(node, Role.comment) || isDocstring(nodes, node, rules)) {
      painter.comment(starts[node]!, ends[node]!);
      passed = ends[node]!;
      node = after[node]! - 1;
      continue;
    }
    const isText = nodes.is(parent, Role.interpolation)
      ? nodes.is(node, Role.interpolationMark)
      : inLiteral[parent];
    inLiteral[node] = Number(isText || nodes.is(node, Role.literal));
    // Some grammars leave parts of a literal out of its children.
    if (inLiteral[parent] && passed < starts[node]!) painter.literal(passed, starts[node]!);
    passed = Math.max(passed, starts[node]!);
    if (after[node]! > node + 1) continue;
    if (inLiteral[node] || nodes.is(node, Role.softKeyword)) painter.literal(passed, ends[node]!);
    passed = ends[node]!;
    for (let outer = parent; outer > 0 && after[outer] === node + 1; outer = parents[outer]!) {
      if (inLiteral[outer] && passed < ends[outer]!) painter.literal(passed, ends[outer]!);
      passed = Math.max(passed, ends[outer]!);
    }
  }
  return painter.finish();
}
