import { countsOf } from "../../core/lists.ts";

/** A file's distinct words and their counts. As one string, the words take less room and keep no text alive. */
export type WordBag = { readonly words: string; readonly counts: Int32Array };

export function bagOf(words: readonly string[]): WordBag {
  const counts = countsOf(words);
  return { words: [...counts.keys()].join(" "), counts: Int32Array.from(counts.values()) };
}

function wordsIn({ words }: WordBag): string[] {
  return words === "" ? [] : words.split(" ");
}

/** Keeps the words with the highest totals, and lists them alphabetically. `files` says how many files have each. */
export function commonestInBags(bags: readonly WordBag[], keep: number): { word: string; files: number }[] {
  const seen = new Map<string, { word: string; files: number; total: number }>();
  for (const bag of bags) {
    for (const [at, word] of wordsIn(bag).entries()) {
      if (!seen.has(word)) seen.set(word, { word, files: 0, total: 0 });
      const entry = seen.get(word)!;
      entry.files++;
      entry.total += bag.counts[at]!;
    }
  }
  const byAlphabet = (a: { word: string }, b: { word: string }): number => (a.word < b.word ? -1 : 1);
  return [...seen.values()]
    .sort((a, b) => b.total - a.total || byAlphabet(a, b))
    .slice(0, keep)
    .sort(byAlphabet);
}

/** Gives the column, the count and the place in the bag of each of a bag's words that is in the vocabulary. */
export function wordFinder(
  vocabulary: readonly string[],
): (bag: WordBag) => [column: number, count: number, place: number][] {
  const columns = new Map(vocabulary.map((word, column) => [word, column]));
  return (bag) =>
    wordsIn(bag)
      .map((word, at): [number, number, number] => [columns.get(word) ?? -1, bag.counts[at]!, at])
      .filter(([column]) => column >= 0);
}
