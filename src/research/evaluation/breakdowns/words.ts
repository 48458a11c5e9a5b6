import type { Column } from "../../../core/dataset.ts";
import { largest } from "../../../core/vectors.ts";
import type { Breakdowns } from "./schema.ts";

const SHOWN = 15;
/** The commonest words are plain long before this. */
const ENOUGH_CHARACTERS = 3_000_000;
const WORD = /[\p{L}\p{M}\p{N}_]+/gu;

/** Whether the column counts this word, as "software-metrics.word.int" counts "int". */
function isColumnOf({ name, category }: Column, word: string): boolean {
  return name.endsWith(category === "words" ? `.${word}` : `.word.${word}`);
}

/** `works` are in an order that makes the first a fair sample. */
export function wordFrequencies(
  works: readonly { readonly source: string }[],
  topColumns?: readonly Column[],
): Breakdowns["words"] {
  const counts = new Map<string, number>();
  let files = 0;
  for (let characters = 0; files < works.length && characters < ENOUGH_CHARACTERS; files++) {
    const { source } = works[files]!;
    characters += source.length;
    for (const word of source.match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const words = [...counts.keys()].filter((word) => !/^\d/.test(word));
  const commonest = largest(
    words.map((word) => counts.get(word)!),
    SHOWN,
  ).map((index) => {
    const word = words[index]!;
    return {
      word,
      count: counts.get(word)!,
      topFeature: topColumns?.some((column) => isColumnOf(column, word)),
    };
  });
  return { files, commonest };
}
