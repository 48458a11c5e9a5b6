// The small things that a person can check by eye, and that two people seldom share by chance.

import { hashText, mix } from "../../core/hash.ts";
import type { Span } from "../../syntax/parser.ts";
import type { Statement } from "./normalise.ts";
import type { DetailKind } from "./schema.ts";
import type { Token } from "./tokens.ts";

export interface Detail extends Span {
  readonly kind: DetailKind;
  readonly hash: number;
}

/** Shorter names and numbers are shared by chance. */
const SHORTEST: Readonly<Record<Token["kind"], number>> = {
  name: 4,
  number: 3,
  string: 5,
  symbol: Number.POSITIVE_INFINITY,
};
/** Spaces at the end of a line, two between tokens, or one before a semicolon. */
const STRAY_SPACE: RegExp = /[ \t]$|\S {2}[^\s/#]|\S ;/;

export function detailsOf(
  source: string,
  tokens: readonly Token[],
  comments: readonly Span[],
  unused: readonly Statement[],
): Detail[] {
  const details: Detail[] = [];
  const add = (kind: DetailKind, start: number, end: number, text: string): void => {
    details.push({ kind, start, end, hash: mix(hashText(kind), hashText(text)) });
  };
  for (const { kind, text, start, end } of tokens)
    if (kind !== "symbol" && text.length >= SHORTEST[kind]) add(kind, start, end, text);
  for (const comment of comments) {
    for (const { index, 0: line } of source.slice(comment.start, comment.end).matchAll(/\S.*/g)) {
      const words = line.toLowerCase().match(/[\p{L}\d]+/gu);
      if (words) add("comment", comment.start + index, comment.start + index + line.length, words.join(" "));
    }
  }
  for (const statement of unused)
    add("unused", statement[0]!.start, statement.at(-1)!.end, statement.map(({ text }) => text).join(" "));
  for (const { index, 0: line } of source.matchAll(/\S.*/g))
    if (STRAY_SPACE.test(line) && /\w/.test(line)) add("spacing", index, index + line.length, line);
  return details;
}
