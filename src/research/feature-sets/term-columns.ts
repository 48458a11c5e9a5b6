import type { Column } from "../../core/dataset.ts";
import { sum } from "../../core/lists.ts";
import type { SetCell } from "../../core/matrix.ts";
import { unlessCount } from "./objections.ts";
import { setNormalised, smoothIdf, sublinear } from "./weights.ts";
import { commonestInBags, type WordBag, wordFinder } from "./word-bag.ts";

export type Terms = { readonly words: readonly string[]; readonly idf: Float32Array };

/** A bag, and where they were measured, the mean depth of each of its words. */
export type TermBag = WordBag & { readonly depths?: Float32Array };

export type TermSettings = {
  readonly keep: number;
  /** A term must be in this many training files, or in one in fifty if that is fewer. */
  readonly fewestFiles: number;
};

/** ANOVA takes a term that a few files of one author have for the best of all, and selects little else. */
export const TERM_DEFAULTS: TermSettings = { keep: 50_000, fewestFiles: 10 };

/** Each term has a column for each of the first few of these. */
const WEIGHTS = ["tf", "tfidf", "depth"] as const;
export type Width = 1 | 2 | 3;

export function unlessTermSettings({ keep, fewestFiles }: TermSettings): string | undefined {
  return unlessCount("keep", keep, 2_000_000) ?? unlessCount("fewestFiles", fewestFiles, 1_000_000);
}

export function fitTerms(bags: readonly WordBag[], { keep, fewestFiles }: TermSettings): Terms {
  const kept = commonestInBags(bags, keep).filter(
    ({ files }) => files >= Math.min(fewestFiles, bags.length / 50),
  );
  return {
    words: kept.map(({ word }) => word),
    idf: Float32Array.from(kept, ({ files }) => smoothIdf(bags.length, files)),
  };
}

export function termColumns({ words }: Terms, width: Width, category: string): Column[] {
  const weights = WEIGHTS.slice(0, width);
  return words.flatMap((word) => weights.map((weight) => ({ name: `${weight}.${word}`, category })));
}

/** TF-IDF is sublinear and normalised: a plain product would be TF over again, once both were scaled. */
export function termSetter({ words, idf }: Terms, width: Width): (bag: TermBag, set: SetCell) => void {
  const find = wordFinder(words);
  return (bag, set) => {
    const [found, total] = [find(bag), sum(bag.counts)];
    for (const [term, count, place] of found) {
      set(width * term, count / total);
      if (width > 2) set(width * term + 2, bag.depths![place]!);
    }
    if (width === 1) return;
    setNormalised(
      found.map(([term]) => width * term + 1),
      found.map(([term, count]) => sublinear(count) * idf[term]!),
      set,
    );
  };
}
