import { lengthOf, wordsOf } from "../../style/habits/text.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { columnsNamed } from "./measured.ts";
import { unlessCount } from "./objections.ts";
import { fitTerms, type Terms } from "./term-columns.ts";
import { setNormalised, sublinear } from "./weights.ts";
import { bagOf, type WordBag, wordFinder } from "./word-bag.ts";

/** What scikit-learn's `TfidfVectorizer(max_features=10000, sublinear_tf=True)` gives AI-SOCO's baseline. */
export const wordTfidf: FeatureSet<{ readonly keep: number }, WordBag, Terms> = {
  name: "word-tfidf",
  summary: "The commonest words in lower case, by sublinear TF-IDF",
  defaults: { keep: 10_000 },
  objection: ({ keep }) => unlessCount("keep", keep, 2_000_000),
  read: ({ text }) => bagOf(wordsOf(text.toLowerCase()).filter((word) => lengthOf(word) > 1)),
  fit: (bags, _, { keep }) => fitTerms(bags, { keep, fewestFiles: 1 }),
  columns: ({ words }) => columnsNamed(words, "words"),
  transformer({ words, idf }) {
    const find = wordFinder(words);
    return (bag, set) => {
      const found = find(bag);
      setNormalised(
        found.map(([column]) => column),
        found.map(([column, count]) => sublinear(count) * idf[column]!),
        set,
      );
    };
  },
};
