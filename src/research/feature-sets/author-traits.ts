import { wordsOf } from "../../style/habits/text.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { wordList } from "../../syntax/language.ts";
import { columnsNamed, copyRow } from "./measured.ts";
import { splitSource } from "./measures/split-source.ts";
import { type TraitSource, traits } from "./measures/traits.ts";
import { unlessSingle } from "./objections.ts";

/** García-Díaz and Valencia-García, AI-SOCO 2020. */
export const authorTraits: FeatureSet<{ readonly topicWords: readonly string[] }, Float32Array, null> = {
  name: "traits",
  summary: "41 counts and means that a reader can check: lengths, spacing, nesting, scripts and decoration",
  defaults: {
    topicWords: wordList("god allah bismillah jesus lord buddha krishna bless blessing pray amen"),
  },
  objection: ({ topicWords }) => unlessSingle("topicWords", topicWords, wordsOf),
  read(source, { topicWords }) {
    const split = splitSource(source);
    const subject: TraitSource = {
      ...split,
      remarks: split.comments.map(({ start, end }) => source.text.slice(start, end)).join("\n"),
      topicWords: new Set(topicWords.map((word) => word.toLowerCase())),
    };
    return Float32Array.from(
      Object.values(traits).flatMap((some) => Object.values(some).flatMap(({ of }) => of(subject))),
    );
  },
  fit: () => null,
  columns: () =>
    Object.entries(traits).flatMap(([category, some]) =>
      columnsNamed(
        Object.entries(some).flatMap(([name, { parts }]) => parts?.map((part) => `${name}.${part}`) ?? name),
        category,
      ),
    ),
  transformer: () => copyRow,
};
