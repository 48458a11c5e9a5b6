import { memoised } from "../../../core/memoised.ts";
import { plainProse } from "../../../syntax/portions.ts";
import type { ParsedSource } from "../../../syntax/source.ts";
import { type Tagged, tag } from "./tagger.ts";

/** A document's prose, without its markup and URLs. */
export interface Writing {
  readonly text: string;
  /** As written, in lower case. */
  readonly words: readonly string[];
  readonly tagged: Tagged;
}

const ADDRESS: RegExp = /\b(?:(?:https?|ftp):\/\/|www\.)\S*[^\s.,;:!?)]/gi;
const WORD: RegExp = /\p{L}[\p{L}\p{M}\p{N}_]{0,99}(?:['’]\p{L}{1,10})?/gu;
const FEWEST_WORDS = 10;
const FEWEST_SENTENCES = 2;

export function readableText(prose: string): string {
  return plainProse(prose).replace(ADDRESS, "");
}

export function lowerCaseWords(text: string): string[] {
  return text.toLowerCase().replaceAll("’", "'").match(WORD) ?? [];
}

async function readWriting({ prose }: ParsedSource): Promise<Writing | undefined> {
  if (prose.text === "") return undefined;
  const text = readableText(prose.text);
  const words = lowerCaseWords(text);
  if (words.length < FEWEST_WORDS) return undefined;
  const tagged = await tag(text);
  return tagged.sentences < FEWEST_SENTENCES ? undefined : { text, words, tagged };
}

/** Gives nothing if there is too little prose to measure. Two feature sets ask for each text, and tagging is slow. */
export const writingOf: (source: ParsedSource) => Promise<Writing | undefined> = memoised(readWriting);
