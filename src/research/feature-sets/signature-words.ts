import { commentsIn } from "../../style/habits/comments.ts";
import { wordsOf } from "../../style/habits/text.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { dialectOf } from "../../syntax/languages.ts";
import { columnsNamed } from "./measured.ts";
import { unlessCount } from "./objections.ts";
import { bagOf, commonestInBags, type WordBag, wordFinder } from "./word-bag.ts";

function signedIn(comment: string): string[] {
  const words = wordsOf(comment.toLowerCase());
  return words.filter((_, index) => words[index - 1] === "name" || words[index - 1] === "author");
}

/** García-Díaz and Valencia-García, AI-SOCO 2020. */
export const signatureWords: FeatureSet<{ readonly keep: number }, WordBag, readonly string[]> = {
  name: "signature-words",
  summary: 'Counts of the words that follow "name" or "author" in a block comment',
  defaults: { keep: 10_000 },
  objection: ({ keep }) => unlessCount("keep", keep, 2_000_000),
  read: ({ text, language }) =>
    bagOf(
      commentsIn(text, dialectOf(language?.name))
        .filter(({ isBlock }) => isBlock)
        .flatMap(({ start, end }) => signedIn(text.slice(start, end))),
    ),
  fit: (bags, _, { keep }) => commonestInBags(bags, keep).map(({ word }) => word),
  columns: (words) => columnsNamed(words, "signature"),
  transformer(words) {
    const find = wordFinder(words);
    return (bag, set) => {
      for (const [column, count] of find(bag)) set(column, count);
    };
  },
};
