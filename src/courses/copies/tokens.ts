import { hashText, mix } from "../../core/hash.ts";
import { commentsIn } from "../../style/habits/comments.ts";
import { lexemesOf, STRING } from "../../style/habits/lexemes.ts";
import { dialectOf, findLanguage } from "../../syntax/languages.ts";
import type { Span } from "../../syntax/parser.ts";
import { TokenKind, tokenise } from "../../syntax/tokens.ts";

export interface SourceText {
  readonly source: string;
  readonly language: string;
}

export interface Token extends Span {
  readonly text: string;
  /** Keywords and punctuation are symbols. */
  readonly kind: "name" | "string" | "number" | "symbol";
  /** A hash of this token and the next few as they were typed, with the space and comments before each. */
  readonly typed: number;
}

const TYPED_RUN: number = 4;
const KINDS: Readonly<Record<number, Token["kind"]>> = {
  [TokenKind.name]: "name",
  [TokenKind.number]: "number",
  [STRING]: "string",
};

/** A symbol that is not in the text, placed where the given token is. */
export function symbolAt({ start, end, typed }: Token, text: string): Token {
  return { start, end, text, kind: "symbol", typed };
}

/** It needs no parser, so broken code is read like any other. Where a line ends a statement, a semicolon is added. */
export function readTokens({ source, language: name }: SourceText): { tokens: Token[]; comments: Span[] } {
  // The `#include` lines that a copy carries along are evidence too.
  const dialect = { ...dialectOf(name), preprocessed: false };
  const comments = commentsIn(source, dialectOf(name));
  const lexemes = lexemesOf(
    { text: source, tokens: tokenise(source, findLanguage(name)) },
    comments,
    dialect,
  );
  const spaced = lexemes.map(({ end }, index) =>
    hashText(source, index > 0 ? lexemes[index - 1]!.end : 0, end),
  );
  const usesSemicolons =
    !dialect.indented &&
    lexemes.some(({ symbol }, index) => symbol === ";" && lexemes[index + 1]?.before === "line-break");
  const tokens: Token[] = [];
  let isDirective = false;
  for (let index = 0; index < lexemes.length; index++) {
    const { kind, start, end, before, symbol } = lexemes[index]!;
    let typed = 0;
    for (let next = index; next < Math.min(lexemes.length, index + TYPED_RUN); next++)
      typed = mix(typed, spaced[next]!);
    if (before === "line-break") {
      const last = tokens.at(-1);
      const endsStatement = isDirective || (!usesSemicolons && symbol !== "{");
      if (last && endsStatement && !/^[{};,([]$/.test(last.text)) tokens.push(symbolAt(last, ";"));
      isDirective = symbol === "#";
    }
    tokens.push({ start, end, text: source.slice(start, end), kind: KINDS[kind] ?? "symbol", typed });
  }
  return { tokens, comments };
}
