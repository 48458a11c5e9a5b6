import { countsOf } from "../../core/lists.ts";
import { lengthOf, linesOf, safeShare, wordsAndMarksOf } from "../../style/habits/text.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { wordList } from "../../syntax/language.ts";
import { columnsNamed } from "./measured.ts";
import { unlessDistinct, unlessSingle } from "./objections.ts";
import { plainIdf } from "./weights.ts";

type Settings = { readonly words: readonly string[]; readonly counts: boolean };
type State = Pick<Settings, "words"> & { readonly idf: Float32Array };

/** Bayrami, 2021. A reading is each word's share of the tokens, or its count, then the lines and the characters. */
export const softwareMetrics: FeatureSet<Settings, Float32Array, State> = {
  name: "software-metrics",
  summary: "The TF-IDF of 16 words of C++, and the numbers of lines and characters",
  defaults: {
    words: wordList(
      "include std vector double char const void bool int return string for else while if cout",
    ),
    counts: false,
  },
  objection: ({ words }) => unlessSingle("words", words, wordsAndMarksOf) ?? unlessDistinct("words", words),
  read({ text }, { words, counts }) {
    const tokens = wordsAndMarksOf(text);
    const uses = countsOf(tokens);
    const shares = words.map((word) => safeShare(uses.get(word) ?? 0, counts ? 1 : tokens.length));
    return Float32Array.of(...shares, linesOf(text).length, lengthOf(text));
  },
  fit: (readings, _, { words, counts }) => ({
    words,
    idf: Float32Array.from(words, (_, column) =>
      counts ? 1 : plainIdf(readings.length, readings.filter((reading) => reading[column]! > 0).length),
    ),
  }),
  columns: ({ words }) =>
    columnsNamed([...words.map((word) => `word.${word}`), "lines", "characters"], "metrics"),
  transformer:
    ({ idf }) =>
    (reading, set) => {
      for (const [column, value] of reading.entries()) set(column, value * (idf[column] ?? 1));
    },
};
