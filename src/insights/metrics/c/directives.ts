import type { Span } from "../../../syntax/parser.ts";

export interface DirectiveLine extends Span {
  readonly name: string;
  /** What follows the name, on one line. */
  readonly rest: string;
}

/** The comments and literals of `code` must be masked. */
export function directivesIn(code: string): DirectiveLine[] {
  const opener = /^[ \t]*#[ \t]*(\w*)/gm;
  const directives: DirectiveLine[] = [];
  for (let match = opener.exec(code); match; match = opener.exec(code)) {
    let end = code.indexOf("\n", match.index);
    while (end > 0 && code[end - 1] === "\\") end = code.indexOf("\n", end + 1);
    if (end < 0) end = code.length;
    const rest = code.slice(opener.lastIndex, end).replaceAll("\\\n", " ").trim();
    directives.push({ start: match.index, end, name: match[1]!, rest });
    opener.lastIndex = end;
  }
  return directives;
}

/** How many more braces open than close. */
export function braceBalance(code: string): number {
  let balance = 0;
  for (const [brace] of code.matchAll(/[{}]/g)) balance += brace === "{" ? 1 : -1;
  return balance;
}

interface Conditional {
  readonly depth: number;
  readonly start: number;
  /** The last visible character before it. */
  readonly codeBefore: number;
  /** This is the first arm of an `#if 0`, which may hold anything. */
  isOff: boolean;
  /** Where its other arms start, if they cannot follow the first. */
  dropFrom?: number;
}

/**
 * What a parser should not see, in order: the directives, and the later arms of an `#if` whose first arm is not
 * whole statements. Such arms each open the same block, so only one of them can be read. Of an `#if 0`, it is the
 * first arm that goes.
 */
export function unparsableSpans(code: string, directives: readonly DirectiveLine[]): Span[] {
  const spans: Span[] = [];
  const open: Conditional[] = [];
  let [depth, passed, lastCode] = [0, 0, -1];
  for (const { name, rest, start, end } of directives) {
    const between = code.slice(passed, start).trimEnd();
    depth += braceBalance(between);
    if (between !== "") lastCode = passed + between.length - 1;
    passed = end;
    const inner = open.at(-1);
    let from = start;
    if (name.startsWith("if")) open.push({ depth, start, isOff: rest === "0", codeBefore: lastCode });
    else if (inner && (name.startsWith("el") || name === "endif")) {
      const isWhole = depth === inner.depth && (lastCode < inner.start || ";}:".includes(code[lastCode]!));
      if (!isWhole && inner.isOff) [from, depth, lastCode] = [inner.start, inner.depth, inner.codeBefore];
      else if (!isWhole && name !== "endif") inner.dropFrom ??= start;
      inner.isOff = false;
      if (name === "endif") from = open.pop()!.dropFrom ?? from;
    }
    while (spans.length > 0 && spans.at(-1)!.start >= from) spans.pop();
    spans.push({ start: from, end });
  }
  return spans;
}
