import { countsOf, mean } from "../../../core/lists.ts";
import { countOf, lengthOf } from "../../../style/habits/text.ts";
import { type MeasuredPart, measuring, type PartMeasures } from "../part-measures.ts";
import { FUNCTION_WORDS } from "./function-words.ts";
import { type Writing, writingOf } from "./writing.ts";

type Measure = (writing: Writing) => number;

function perSentence(count: Measure): Measure {
  return (writing) => count(writing) / writing.tagged.sentences;
}

function characters(pattern: RegExp): Measure {
  return perSentence(({ text }) => countOf(pattern, text));
}

function wordsTagged(...tags: string[]): Measure {
  return perSentence(({ tagged }) => tagged.words.filter(({ tag }) => tags.includes(tag)).length);
}

const measures: PartMeasures<Writing> = {
  "prose-lexical": {
    type_token_ratio: ({ words }) => new Set(words).size / words.length,
    hapaxes: perSentence(({ words }) => [...countsOf(words).values()].filter((count) => count === 1).length),
    words: perSentence(({ words }) => words.length),
    word_length: ({ words }) => mean(words.map(lengthOf)),
  },
  "prose-characters": {
    letters: characters(/\p{L}/gu),
    digits: characters(/\p{Nd}/gu),
    punctuation: characters(/\p{P}/gu),
    upper_case: characters(/\p{Lu}/gu),
    lower_case: characters(/\p{Ll}/gu),
  },
  "prose-grammar": {
    verbs: wordsTagged("VERB", "AUX"),
    nouns: wordsTagged("NOUN", "PROPN"),
    adverbs: wordsTagged("ADV"),
    adjectives: wordsTagged("ADJ"),
    function_words: perSentence(
      ({ tagged }) => tagged.words.filter(({ normal }) => FUNCTION_WORDS.has(normal)).length,
    ),
  },
};

/** Adebayo, 2024. */
export const proseStyle: MeasuredPart = {
  name: "prose-style",
  summary: "14 measures of the prose: vocabulary, kinds of character, parts of speech and function words",
  ...measuring(measures, writingOf),
};
