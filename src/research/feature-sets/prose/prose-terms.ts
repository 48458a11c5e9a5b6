import type { FeatureSet } from "../../../style/views/feature-set.ts";
import { wordList } from "../../../syntax/language.ts";
import {
  fitTerms,
  TERM_DEFAULTS,
  type TermSettings,
  type Terms,
  termColumns,
  termSetter,
  unlessTermSettings,
} from "../term-columns.ts";
import { bagOf, type WordBag } from "../word-bag.ts";
import { writingOf } from "./writing.ts";

/** The names of the digits, as Porter stems them. */
const DIGITS: readonly string[] = wordList("zero on two three four five six seven eight nine");

/** Adebayo, 2024. */
export const proseTerms: FeatureSet<TermSettings, WordBag | null, Terms> = {
  name: "prose-terms",
  summary: "The TF and TF-IDF of the prose's English words, lemmatised and stemmed, without stop words",
  defaults: TERM_DEFAULTS,
  objection: unlessTermSettings,
  async read(source): Promise<WordBag | null> {
    const writing = await writingOf(source);
    if (!writing) return null;
    const digits = (writing.text.match(/\d/g) ?? []).map((digit) => DIGITS[Number(digit)]!);
    return bagOf([...writing.tagged.words.flatMap(({ stem }) => stem ?? []), ...digits]);
  },
  fit: (bags, _, settings) =>
    fitTerms(
      bags.filter((bag) => bag !== null),
      settings,
    ),
  columns: (terms) => termColumns(terms, 2, "prose-terms"),
  transformer(terms) {
    const setTerms = termSetter(terms, 2);
    return (bag, set) => bag && setTerms(bag, set);
  },
};
