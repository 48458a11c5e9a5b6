import { mix } from "../../core/hash.ts";
import { indexOfKeys } from "../../core/key-index.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { TermCounts, type TermVocabulary, termVocabularyOf } from "./hashed-terms.ts";
import { unlessCount, unlessLengths } from "./objections.ts";
import { tokenHashes } from "./token-hashes.ts";
import { plainIdf } from "./weights.ts";

type Settings = { readonly lengths: readonly number[]; readonly keep: number };
type State = TermVocabulary & Pick<Settings, "lengths">;

function countNgrams(tokens: Int32Array, lengths: readonly number[], terms: TermCounts): TermCounts {
  terms.clear(tokens.length * lengths.length);
  for (const length of lengths) {
    for (let end = length; end <= tokens.length; end++) {
      let key = length;
      for (let at = end - length; at < end; at++) key = mix(key, tokens[at]!);
      terms.add(key);
    }
  }
  return terms;
}

/** Bayrami, 2021. A reading is the file's tokens, which take far less room than their n-grams. */
export const tokenNgrams: FeatureSet<Settings, Int32Array, State> = {
  name: "token-ngrams",
  summary: "Runs of tokens, by TF-IDF",
  defaults: { lengths: [3], keep: 200_000 },
  objection: ({ lengths, keep }) => unlessLengths(lengths, 32) ?? unlessCount("keep", keep, 2_000_000),
  read: ({ text }) => tokenHashes(text),
  fit(readings, _, { lengths, keep }) {
    const [inFile, files] = [new TermCounts(), new TermCounts()];
    for (const tokens of readings) files.addAll(countNgrams(tokens, lengths, inFile).keys);
    return {
      lengths,
      ...termVocabularyOf(files, files.commonest(keep), (count) => plainIdf(readings.length, count)),
    };
  },
  columns: ({ keys }) => Array.from(keys, (key) => ({ name: String(key >>> 0), category: "token-ngrams" })),
  transformer({ lengths, keys: known, idf }) {
    const [columns, inFile] = [indexOfKeys(known), new TermCounts()];
    return (tokens, set) => {
      const { keys, counts } = countNgrams(tokens, lengths, inFile);
      for (let at = 0; at < keys.length; at++) {
        const column = columns.find(keys[at]!);
        if (column >= 0) set(column, (counts[at]! / tokens.length) * idf[column]!);
      }
    };
  },
};
