import { countsOf, sum } from "../../core/lists.ts";
import { codeWords, ngramCounts } from "../../insights/changes/overlap.ts";

type Vector = ReadonlyMap<string, number>;

/**
 * The cosine of two of the texts, by their places, under token TF-IDF with scikit-learn's smoothing.
 * Given one task's programs, no other task bears on which of them are paired.
 */
export function cosinesAmong(texts: readonly string[]): (first: number, second: number) => number {
  const counts = texts.map((text) => ngramCounts(codeWords(text), 1));
  const holders = countsOf(counts.flatMap((words) => [...words.keys()]));
  const rarity = (word: string): number => 1 + Math.log((1 + texts.length) / (1 + holders.get(word)!));
  const vectors = counts.map((words): Vector => {
    const weights = [...words].map(([word, count]) => [word, count * rarity(word)] as const);
    const length = Math.sqrt(sum(weights.map(([, weight]) => weight ** 2)));
    return new Map(weights.map(([word, weight]) => [word, weight / length]));
  });
  return (first, second) =>
    sum([...vectors[first]!].map(([word, weight]) => weight * (vectors[second]!.get(word) ?? 0)));
}
