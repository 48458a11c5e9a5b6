import { mean, range, sum } from "../../../core/lists.ts";
import { STRING } from "../../../style/habits/lexemes.ts";
import { countOf, lengthOf, linesOf, safeShare, wordsOf } from "../../../style/habits/text.ts";
import { TokenKind } from "../../../syntax/tokens.ts";
import { loopsIn } from "./loops.ts";
import { namesIn, type SplitSource } from "./split-source.ts";

export interface TraitSource extends SplitSource {
  /** The comments, each starting a line. */
  readonly remarks: string;
  /** In lower case. */
  readonly topicWords: ReadonlySet<string>;
}

/** One number, or one for each of its `parts`. */
interface Trait {
  readonly parts?: readonly (string | number)[];
  of(subject: TraitSource): number | number[];
}

const VIEWS: readonly string[] = ["code", "comments", "whole"];
const WORD_LENGTHS: readonly number[] = range(10).map((index) => index + 2);
const LOOP_DEPTHS: readonly number[] = [2, 3, 4];
// Repeats are bounded, as a run of millions would overflow V8's stack.
const DECORATED: RegExp =
  /[*=~#_+<>-]{2}[ \t]*[\p{L}\p{N}]{1,99}(?:_[\p{L}\p{N}]{1,99}){0,99}(?=[ \t]*[*=~#_+<>-]{2})/gu;
const ASIAN: RegExp =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Devanagari}\p{sc=Bengali}]/gu;

function inEachView(measure: (text: string) => number): Trait {
  return { parts: VIEWS, of: ({ code, remarks, whole }) => [code, remarks, whole].map(measure) };
}

function percentageOf(pattern: RegExp): Trait {
  return { of: ({ whole }) => 100 * safeShare(countOf(pattern, whole), lengthOf(whole)) };
}

function countEach(wanted: readonly number[], values: readonly number[]): number[] {
  return wanted.map((each) => values.filter((value) => value === each).length);
}

function uppercasePercentage(text: string): number {
  const lettersIn = (pattern: RegExp): number => sum((text.match(pattern) ?? []).map(lengthOf));
  return 100 * safeShare(lettersIn(/\p{Lu}{1,999}/gu), lettersIn(/\p{L}{1,999}/gu));
}

/** Line comments on neighbouring lines, with no code between them, are one. */
function commentLengths({ whole, comments }: TraitSource): number[] {
  const lengths: number[] = [];
  for (const [index, { start, end, isBlock }] of comments.entries()) {
    const last = comments[index - 1];
    const continues = last && !last.isBlock && !isBlock && /^\n[ \t]*$/.test(whole.slice(last.end, start));
    lengths.push((continues ? lengths.pop()! : 0) + lengthOf(whole.slice(start, end)));
  }
  return lengths;
}

function assignments({ code, lexemes }: TraitSource): number[] {
  const isSpace = (at: number): number => Number(/\s/.test(code.charAt(at)));
  const signs = lexemes.filter(({ symbol }) => symbol === "=");
  return countEach(
    [2, 0],
    signs.map(({ start, end }) => isSpace(start - 1) + isSpace(end)),
  );
}

function meanInside([opener, closer]: string, { code, lexemes }: TraitSource): number {
  const opened: number[] = [];
  const lengths: number[] = [];
  let passed = 0;
  let place = 0;
  for (const { symbol, start } of lexemes) {
    if (symbol !== opener && symbol !== closer) continue;
    place += lengthOf(code.slice(passed, start));
    passed = start;
    if (symbol === opener) opened.push(place + 1);
    else if (opened.length > 0) lengths.push(place - opened.pop()!);
  }
  return mean(lengths);
}

function stringLengths({ code, lexemes, dialect }: TraitSource): number[] {
  const strings = lexemes.filter(
    ({ kind, symbol }) => kind === STRING && (symbol !== "'" || dialect.eitherQuote),
  );
  return strings.map(({ symbol, start, end }) => {
    const literal = code.slice(start, end);
    const [opener, closer] =
      code[start - 1] === "R" && literal[1] === "("
        ? ['"(', ')"']
        : literal.startsWith(symbol.repeat(3))
          ? [symbol.repeat(3), symbol.repeat(3)]
          : [symbol, literal.endsWith('"#') ? '"#' : symbol];
    const rest = literal.slice(opener.length);
    return lengthOf(rest) - (rest.endsWith(closer) ? closer.length : 0);
  });
}

/**
 * The traits of García-Díaz and Valencia-García, by category and under their names. Those named for a language
 * or a topic count characters and words. They say nothing of who a person is.
 */
export const traits: Readonly<Record<string, Readonly<Record<string, Trait>>>> = {
  stylometry: {
    line_length_average: inEachView((text) => mean(linesOf(text).map(lengthOf))),
    code_length: {
      parts: VIEWS,
      of: ({ code, whole }) => [lengthOf(code), lengthOf(whole) - lengthOf(code), lengthOf(whole)],
    },
    uppercase_letters: inEachView(uppercasePercentage),
    comment_block_average_length: { of: (subject) => mean(commentLengths(subject)) },
    tokens_of_specific_length: {
      parts: WORD_LENGTHS,
      of: ({ whole }) => countEach(WORD_LENGTHS, wordsOf(whole).map(lengthOf)),
    },
    assignments: { parts: ["spaced", "unspaced"], of: assignments },
  },
  code: {
    vars_with_underscores: { of: (subject) => namesIn(subject).filter((name) => name.includes("_")).length },
    nested_loops: {
      parts: LOOP_DEPTHS,
      of: (subject) =>
        countEach(
          LOOP_DEPTHS,
          loopsIn(subject).map(({ depth }) => depth),
        ),
    },
    block_length_average: {
      parts: ["braces", "parentheses", "brackets"],
      of: (subject) => ["{}", "()", "[]"].map((pair) => meanInside(pair, subject)),
    },
    string_length_average: { of: (subject) => mean(stringLengths(subject)) },
    keywords_in_code: {
      of: ({ lexemes }) => lexemes.filter(({ kind }) => kind === TokenKind.keyword).length,
    },
  },
  "non-ascii": {
    non_ascii_percentage: percentageOf(/\P{ASCII}/gu),
    language_spanish: percentageOf(/[áéíóúüñ¿¡]/giu),
    language_asian: percentageOf(ASIAN),
    language_russian: percentageOf(/\p{sc=Cyrillic}/gu),
    language_arabic: percentageOf(/\p{sc=Arabic}/gu),
  },
  "ascii-art": {
    decorative_symbols: { of: ({ remarks }) => countOf(DECORATED, remarks) },
    asciiart_blocks: { of: ({ whole }) => countOf(/[\u2500-\u259f]/g, whole) },
    asciiart_delimiters: { of: ({ remarks }) => countOf(/([!-/:-@[-`{-~])\1{3,100000}/g, remarks) },
    asciiart_braille: { of: ({ whole }) => countOf(/[\u2800-\u28ff]/g, whole) },
  },
  topics: {
    religious: {
      of: ({ remarks, topicWords }) =>
        wordsOf(remarks.toLowerCase()).filter((word) => topicWords.has(word)).length,
    },
  },
};
