import { type Comment, commentsIn } from "../../../style/habits/comments.ts";
import { type Lexeme, lexemesOf } from "../../../style/habits/lexemes.ts";
import type { Dialect } from "../../../syntax/dialect.ts";
import { dialectOf } from "../../../syntax/languages.ts";
import type { ParsedSource } from "../../../syntax/source.ts";
import { TokenKind, tokenise } from "../../../syntax/tokens.ts";

/** A text parted into code and comments, without a parse. */
export interface SplitSource {
  readonly whole: string;
  /** Their places are in `whole`. */
  readonly comments: readonly Comment[];
  /** All that is not in a comment. */
  readonly code: string;
  /** Their places are in `code`. */
  readonly lexemes: readonly Lexeme[];
  readonly dialect: Dialect;
  /** The keywords of the language, if it has a parser. */
  readonly reserved: readonly string[];
}

/** A language that ductus does not know is read like Java. */
export function splitSource({ text, language }: ParsedSource): SplitSource {
  const dialect = dialectOf(language?.name);
  const comments = commentsIn(text, dialect);
  const code = [0, ...comments.map(({ end }) => end)]
    .map((start, next) => text.slice(start, comments[next]?.start))
    .join("");
  const lexemes = lexemesOf({ text: code, tokens: tokenise(code, language) }, [], dialect);
  return { whole: text, comments, code, lexemes, dialect, reserved: language?.keywords ?? [] };
}

/** The distinct names in the code. Keywords are none. */
export function namesIn({ code, lexemes }: SplitSource): string[] {
  const names = lexemes.filter(({ kind }) => kind === TokenKind.name);
  return [...new Set(names.map(({ start, end }) => code.slice(start, end)))];
}
