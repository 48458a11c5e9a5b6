import type { FeatureSet } from "../../style/views/feature-set.ts";
import { commonestNgrams } from "./commonest-ngrams.ts";
import { escaped } from "./escaped.ts";
import { ngramCounter } from "./ngram-counter.ts";
import { unlessCount, unlessLengths } from "./objections.ts";
import { setNormalised, smoothIdf, sublinear } from "./weights.ts";

type Settings = { readonly lengths: readonly number[]; readonly keepPerLength: number };

/** A block holds the n-grams of one length. */
type State = { readonly blocks: readonly (readonly string[])[]; readonly idf: Float32Array };

/** García-Díaz and Valencia-García, AI-SOCO 2020. A reading is the text in UTF-8. */
export const characterNgrams: FeatureSet<Settings, Uint8Array, State> = {
  name: "character-ngrams",
  summary: "The commonest runs of characters of each length, by sublinear TF-IDF",
  defaults: { lengths: [1, 2, 3, 4, 5, 6, 7, 8], keepPerLength: 400 },
  objection: ({ lengths, keepPerLength }) =>
    unlessLengths(lengths, 16) ?? unlessCount("keepPerLength", keepPerLength, 20_000),
  read: ({ text }) => new TextEncoder().encode(text),
  fit(texts, _, { lengths, keepPerLength }) {
    const blocks = commonestNgrams(texts, lengths, keepPerLength);
    const ngrams = blocks.flat();
    const countIn = ngramCounter(ngrams);
    const files = new Int32Array(ngrams.length);
    for (const text of texts) {
      const counts = countIn(text);
      for (let column = 0; column < files.length; column++) if (counts[column]! > 0) files[column]!++;
    }
    return { blocks, idf: Float32Array.from(files, (count) => smoothIdf(texts.length, count)) };
  },
  columns: ({ blocks }) =>
    blocks.flat().map((ngram) => ({ name: escaped(ngram), category: "character-ngrams" })),
  transformer({ blocks, idf }) {
    const countIn = ngramCounter(blocks.flat());
    return (text, set) => {
      const counts = countIn(text);
      let column = 0;
      for (const block of blocks) {
        const columns: number[] = [];
        const values: number[] = [];
        for (const end = column + block.length; column < end; column++) {
          if (counts[column] === 0) continue;
          columns.push(column);
          values.push(sublinear(counts[column]!) * idf[column]!);
        }
        setNormalised(columns, values, set);
      }
    };
  },
};
