import type { KeyIndex } from "../../core/key-index.ts";
import { indexOfKeys } from "../../core/key-index.ts";
import { indicesByValue, range } from "../../core/lists.ts";
import { buildMatrix, type Matrix, type SetCell, transpose } from "../../core/matrix.ts";
import type { Settings } from "../../core/part.ts";
import { safeShare } from "../../style/habits/text.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { TermCounts, type TermVocabulary, termVocabularyOf } from "./hashed-terms.ts";
import { tokenHashes } from "./token-hashes.ts";
import { plainIdf, setNormalised } from "./weights.ts";

type Reading = { readonly keys: Int32Array; readonly counts: Int32Array };

type State = TermVocabulary & {
  /** A row for each term and a column for each author: the sum of their files' unit vectors. */
  readonly sums: Matrix;
  readonly labels: Int32Array;
  readonly filesEach: Int32Array;
};

/**
 * A token that no training file has weighs like one that a single file has. Dropping it would shorten only the
 * vectors of unseen files, and make them look more similar than the training files did.
 */
function unitVector(
  { keys, counts }: Reading,
  terms: KeyIndex,
  idf: Float32Array,
  files: number,
  visit: SetCell,
): void {
  const places = Array.from(keys, (key) => terms.find(key));
  const weights = places.map((term, at) => counts[at]! * (term < 0 ? plainIdf(files, 1) : idf[term]!));
  setNormalised(places, weights, (term, value) => {
    if (term >= 0 && value > 0) visit(term, value);
  });
}

/** Bayrami's similarity, without its use of the true author. A mean cosine is one product with the author's sum. */
export const authorSimilarity: FeatureSet<Settings, Reading, State> = {
  name: "similarity",
  summary: "The highest mean cosine between the file and one author's training files",
  defaults: {},
  read({ text }) {
    const terms = new TermCounts();
    terms.addAll(tokenHashes(text));
    return { keys: terms.keys.slice(), counts: terms.counts.slice() };
  },
  fit(readings, { labels, classCount }) {
    const files = new TermCounts();
    for (const { keys } of readings) files.addAll(keys);
    const { keys, idf } = termVocabularyOf(files, range(files.keys.length), (count) =>
      plainIdf(readings.length, count),
    );
    const terms = indexOfKeys(keys);
    const filesOf = indicesByValue(labels);
    const byAuthor = buildMatrix(classCount, keys.length, (author, set) => {
      const totals = new Map<number, number>();
      for (const file of filesOf.get(author)!)
        unitVector(readings[file]!, terms, idf, readings.length, (term, value) =>
          totals.set(term, (totals.get(term) ?? 0) + value),
        );
      for (const [term, total] of totals) set(term, total);
    });
    const filesEach = Int32Array.from(range(classCount), (author) => filesOf.get(author)!.length);
    return { keys, idf, sums: transpose(byAuthor), labels, filesEach };
  },
  columns: () => [{ name: "cosine", category: "similarity" }],
  transformer({ keys, idf, sums: { starts, indices, values }, labels, filesEach }) {
    const terms = indexOfKeys(keys);
    const products = new Float64Array(filesEach.length);
    return (reading, set, own) => {
      const ownAuthor = own === undefined ? -1 : labels[own]!;
      products.fill(0);
      unitVector(reading, terms, idf, labels.length, (term, value) => {
        for (let at = starts[term]!, end = starts[term + 1]!; at < end; at++)
          products[indices[at]!]! += value * values[at]!;
        // Rounded as the sums were, so that a token of this file alone leaves exactly nothing.
        if (ownAuthor >= 0) products[ownAuthor]! -= value * Math.fround(value);
      });
      let highest = 0;
      for (let author = 0; author < products.length; author++)
        highest = Math.max(
          highest,
          safeShare(products[author]!, filesEach[author]! - Number(author === ownAuthor)),
        );
      set(0, highest);
    };
  },
};
