import { mean, range, sum } from "../../core/lists.ts";

export type Words = readonly string[];

export interface OverlapScores {
  readonly recall: number;
  readonly precision: number;
  readonly f1: number;
}

export interface WordPair {
  readonly output: Words;
  readonly target: Words;
}

const BLEU_ORDERS = 4;

/** Names, numbers and single marks. Spacing plays no part, so `a+b` and `a + b` are the same. */
export function codeWords(text: string): Words {
  return text.match(/[\p{L}\p{N}\p{M}_]+|\S/gu) ?? [];
}

/** Words as tools for natural language split them: at white space. */
export function spacedWords(text: string): Words {
  return text.match(/\S+/g) ?? [];
}

export function ngramCounts(words: Words, length: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let start = 0; start + length <= words.length; start++) {
    const ngram = words.slice(start, start + length).join(" ");
    counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  return counts;
}

function ngramsIn(words: Words, length: number): number {
  return Math.max(0, words.length - length + 1);
}

/** An n-gram counts at most as often as the target has it. */
function sharedNgrams({ output, target }: WordPair, length: number): number {
  const wanted = ngramCounts(target, length);
  return sum(
    [...ngramCounts(output, length)].map(([ngram, count]) => Math.min(count, wanted.get(ngram) ?? 0)),
  );
}

function longestCommonSubsequence({ output, target }: WordPair): number {
  const numbers = new Map(target.map((word, index) => [word, index]));
  const wanted = Int32Array.from(target, (word) => numbers.get(word)!);
  const row = new Int32Array(target.length + 1);
  for (const word of output) {
    const number = numbers.get(word);
    if (number === undefined) continue;
    let diagonal = 0;
    for (let at = 0; at < wanted.length; at++) {
      const above = row[at + 1]!;
      row[at + 1] = wanted[at] === number ? diagonal + 1 : Math.max(above, row[at]!);
      diagonal = above;
    }
  }
  return row[target.length]!;
}

function overlap(shared: number, inOutput: number, inTarget: number): OverlapScores {
  if (shared === 0) return { recall: 0, precision: 0, f1: 0 };
  return {
    recall: shared / inTarget,
    precision: shared / inOutput,
    f1: (2 * shared) / (inOutput + inTarget),
  };
}

/** Lin, "ROUGE: A Package for Automatic Evaluation of Summaries", 2004. */
export function rougeN(comparison: WordPair, length: number): OverlapScores {
  const { output, target } = comparison;
  return overlap(sharedNgrams(comparison, length), ngramsIn(output, length), ngramsIn(target, length));
}

/** ROUGE-L, with each program taken as one sentence. */
export function rougeL(comparison: WordPair): OverlapScores {
  return overlap(longestCommonSubsequence(comparison), comparison.output.length, comparison.target.length);
}

export function meanOverlap(overlaps: readonly OverlapScores[]): OverlapScores {
  const of = (name: keyof OverlapScores): number => mean(overlaps.map((each) => each[name]));
  return { recall: of("recall"), precision: of("precision"), f1: of("f1") };
}

/** Papineni et al., ACL 2002: over the whole set, with four equal weights and no smoothing. */
export function bleu(comparisons: readonly WordPair[]): number {
  const total = (count: (comparison: WordPair) => number): number => sum(comparisons.map(count));
  const precisions = range(BLEU_ORDERS).map(
    (order) =>
      total((each) => sharedNgrams(each, order + 1)) / total(({ output }) => ngramsIn(output, order + 1)),
  );
  if (!precisions.every((precision) => precision > 0)) return 0;
  const shortfall = total(({ target }) => target.length) / total(({ output }) => output.length);
  return Math.exp(Math.min(0, 1 - shortfall) + mean(precisions.map(Math.log)));
}
