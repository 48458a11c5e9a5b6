import { hashText } from "../../core/hash.ts";
import type { Dialect } from "../../syntax/dialect.ts";
import type { Span } from "../../syntax/parser.ts";
import type { ParsedSource } from "../../syntax/source.ts";
import { TokenKind } from "../../syntax/tokens.ts";
import { endOfString } from "./strings.ts";

/** A token as a reader sees it: a whole operator, or a whole string. */
export interface Lexeme extends Span {
  /** A `TokenKind`, or `STRING`. */
  readonly kind: number;
  /** An operator, a string's quote mark, one of `KEYWORDS` or else "keyword". Empty for names and numbers. */
  readonly symbol: string;
  readonly before: "nothing" | "space" | "line-break";
}

export const STRING: number = 6;

const OPERATORS =
  ">>>= === !== <<= >>= **= //= == != <= >= += -= *= /= %= &= |= ^= := && || ++ -- -> => :: << >> ** // <-";
/** The operators by their first character, longest first. */
const operators: readonly (readonly string[])[] = Array.from({ length: 128 }, (_, code) =>
  OPERATORS.split(" ").filter((operator) => operator.charCodeAt(0) === code),
);
/** Literals compare by address, and slices of the text do not. */
const KEYWORDS = ["if", "elif", "else", "for", "foreach", "while", "do", "try", "switch", "func", "fn"];
const keywords: ReadonlyMap<number, string> = new Map(KEYWORDS.map((word) => [hashText(word), word]));
const INCLUDE = /#[ \t]*include.*/y;

function operatorAt(text: string, start: number): string {
  const candidates = operators[text.charCodeAt(start)]!;
  for (let index = 0; index < candidates.length; index++) {
    const operator = candidates[index]!;
    if (text.charCodeAt(start + 1) === operator.charCodeAt(1) && text.startsWith(operator, start))
      return operator;
  }
  return text.charAt(start);
}

/** The code without its comments, and without `#include` lines, whose paths would pass for arithmetic. */
export function lexemesOf(
  { text, tokens }: Pick<ParsedSource, "text" | "tokens">,
  comments: readonly Span[],
  dialect: Dialect,
): Lexeme[] {
  const { count, kinds, starts } = tokens;
  const lexemes: Lexeme[] = [];
  let before: Lexeme["before"] = "line-break";
  for (let token = 0, read = 0, comment = 0; token < count; token++) {
    const start = starts[token]!;
    if (start < read) continue;
    let kind = kinds[token]!;
    if (kind >= TokenKind.space) {
      if (kind === TokenKind.newline) before = "line-break";
      else if (before === "nothing") before = "space";
      continue;
    }
    while (comment < comments.length && comments[comment]!.end <= start) comment++;
    if (comment < comments.length && comments[comment]!.start <= start) continue;
    let end = starts[token + 1]!;
    let symbol = kind === TokenKind.keyword ? (keywords.get(tokens.hashes[token]!) ?? "keyword") : "";
    if (kind === TokenKind.punctuation) {
      symbol = operatorAt(text, start);
      end = start + symbol.length;
      if (symbol === '"' || symbol === "'" || symbol === "`") {
        end = Math.max(end, endOfString(text, start, dialect));
        if (end > start + 1) kind = STRING;
      } else if (symbol === "#" && dialect.preprocessed) {
        INCLUDE.lastIndex = start;
        if (INCLUDE.test(text)) {
          read = INCLUDE.lastIndex;
          continue;
        }
      }
    }
    lexemes.push({ kind, symbol, start, end, before });
    before = "nothing";
    read = end;
  }
  return lexemes;
}
