import { memoised } from "../../../core/memoised.ts";
import { linesOf } from "../../../style/habits/text.ts";
import { type Language, wordList } from "../../../syntax/language.ts";
import { firstLanguages } from "../../../syntax/languages.ts";
import type { ParsedSource } from "../../../syntax/source.ts";
import { type SplitSource, splitSource } from "../measures/split-source.ts";

/** A document's code, cleaned as Adebayo does it, and cut up without a parse. */
export interface CodeListing extends SplitSource {
  readonly lines: readonly string[];
  /** The text of each lexeme. */
  readonly spellings: readonly string[];
  /** The spellings that are reserved words. */
  readonly keywords: readonly string[];
}

/** For a language that has no list of its own. Stored models depend on it, so new languages add nothing. */
const ANY_KEYWORD: ReadonlySet<string> = new Set([
  ...firstLanguages.flatMap(({ keywords }) => keywords),
  ...wordList("begin end then fi done esac elsif unless until sub my local fun val when"),
]);

function keywordsAmong(words: readonly string[], language: Language | undefined): string[] {
  const reserved = language ? new Set(language.keywords) : ANY_KEYWORD;
  return words.filter((word) => reserved.has(word));
}

/** These two are what a non-breaking space leaves behind in a page that was decoded wrongly. */
export function withoutStrays(text: string): string {
  return text.replace(/[ÃÂ]/g, " ");
}

function readListing({ code }: ParsedSource): CodeListing | undefined {
  const text = withoutStrays(code.text);
  const first = text.search(/\S/);
  if (first < 0) return undefined;
  const split = splitSource({ ...code, text: text.slice(text.lastIndexOf("\n", first) + 1) });
  const spellings = split.lexemes.map(({ start, end }) => split.code.slice(start, end));
  return {
    ...split,
    lines: linesOf(split.whole),
    spellings,
    keywords: keywordsAmong(spellings, code.language),
  };
}

/** Gives nothing if the document has no code. Three feature sets ask for each text. */
export const listingOf: (source: ParsedSource) => CodeListing | undefined = memoised(readListing);

export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)![0];
}

export function isFilled(line: string): boolean {
  return /\S/.test(line);
}

/** Unlike `Math.max`, this takes a list of any length. The greatest of an empty list is 0. */
export function greatest(values: Iterable<number>): number {
  let most = 0;
  for (const value of values) most = Math.max(most, value);
  return most;
}
