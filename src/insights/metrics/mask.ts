import { range } from "../../core/lists.ts";
import type { Span } from "../../syntax/parser.ts";
import { Role, type RoleTree } from "./roles.ts";

/** A text in which all that is not code is overwritten, so that every offset stays the same. */
export interface Masked {
  /** Comments are spaces, and the visible characters of a literal are quotation marks. */
  readonly code: string;
  /** They are in order, and include docstrings. */
  readonly comments: readonly Span[];
}

/** Replaces what `pattern` matches within the spans, which are in order and do not overlap. */
export function overwrite(text: string, spans: readonly Span[], pattern: RegExp, character: string): string {
  let result = "";
  for (const { start, end } of spans)
    result += text.slice(result.length, start) + text.slice(start, end).replace(pattern, character);
  return result + text.slice(result.length);
}

export function mask(text: string, literals: readonly Span[], comments: readonly Span[]): Masked {
  return { code: overwrite(overwrite(text, literals, /\S/g, '"'), comments, /[^\n]/g, " "), comments };
}

/** Soft keywords are masked like literals, since they are not operands either. */
export function maskByTree(tree: RoleTree): Masked {
  const inLiteral = new Uint8Array(tree.nodes.length);
  const comments = [...tree.comments];
  /** The offsets at which the text turns from code to literal, or back. */
  const turns: number[] = [];
  for (const node of tree.nodes) {
    const { parent, index, start, end } = node;
    if (!parent) continue;
    const outer = inLiteral[parent.index];
    const staysLiteral = tree.is(parent, Role.interpolation) ? tree.is(node, Role.interpolationMark) : outer;
    inLiteral[index] = Number(staysLiteral || tree.is(node, Role.literal | Role.softKeyword));
    if (inLiteral[index] !== outer) turns.push(start, end);
    if (tree.is(node, Role.comment)) comments.push({ start, end });
  }
  turns.sort((a, b) => a - b);
  comments.sort((a, b) => a.start - b.start);
  const literals = range(turns.length / 2).map((at) => ({ start: turns[2 * at]!, end: turns[2 * at + 1]! }));
  return mask(tree.text, literals, comments);
}
