import { mix } from "../../core/hash.ts";
import { indexOfKeys, KeyIndex } from "../../core/key-index.ts";
import { indicesByValue, pick, range, sum } from "../../core/lists.ts";
import { buildMatrix, transpose } from "../../core/matrix.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { TermCounts } from "./hashed-terms.ts";
import { columnsNamed, copyRow } from "./measured.ts";
import { unlessCount } from "./objections.ts";

type Settings = { readonly length: number; readonly keep: number };

/** The n-gram `keys[k]` is in the profiles of `authors[starts[k]]` up to `authors[starts[k + 1]]`. */
type State = Settings & {
  readonly classCount: number;
  readonly keys: Int32Array;
  readonly starts: Int32Array;
  readonly authors: Int32Array;
};

/** The keys of the commonest byte n-grams. Ties go by byte order. */
function profileOf(texts: readonly Uint8Array[], { length, keep }: Settings, terms: TermCounts): number[] {
  const firstIn: Uint8Array[] = [];
  const firstAt: number[] = [];
  terms.clear(Math.min(sum(texts.map((text) => text.length)), 1 << 16));
  for (const text of texts) {
    for (let start = 0; start + length <= text.length; start++) {
      let key = length;
      for (let at = start; at < start + length; at++) key = mix(key, text[at]!);
      if (terms.add(key) < firstAt.length) continue;
      firstIn.push(text);
      firstAt.push(start);
    }
  }
  const byBytes = (a: number, b: number): number => {
    let order = 0;
    for (let at = 0; at < length && order === 0; at++)
      order = firstIn[a]![firstAt[a]! + at]! - firstIn[b]![firstAt[b]! + at]!;
    return order;
  };
  return pick(terms.keys, terms.commonest(keep, 1, byBytes));
}

/** Frantzeskou and others, 2006. A reading is the text in UTF-8. */
export const scapProfiles: FeatureSet<Settings, Uint8Array, State> = {
  name: "scap-profiles",
  summary: "For each author, how many of their commonest byte n-grams are among the file's",
  defaults: { length: 6, keep: 1500 },
  objection: ({ length, keep }) => unlessCount("length", length, 32) ?? unlessCount("keep", keep, 100_000),
  read: ({ text }) => new TextEncoder().encode(text),
  fit(texts, { labels, classCount }, settings) {
    const [filesOf, terms, known] = [indicesByValue(labels), new TermCounts(), new KeyIndex()];
    const profiles = range(classCount).map((author) =>
      profileOf(pick(texts, filesOf.get(author)!), settings, terms).map((key) => known.add(key)),
    );
    const { starts, indices } = transpose(
      buildMatrix(classCount, known.size, (author, set) => {
        for (const term of profiles[author]!) set(term, 1);
      }),
    );
    return { ...settings, classCount, keys: known.keys.slice(), starts, authors: indices };
  },
  columns: ({ classCount }) => columnsNamed(range(classCount).map(String), "scap"),
  transformer(state) {
    const { starts, authors } = state;
    const [known, terms] = [indexOfKeys(state.keys), new TermCounts()];
    const inCommon = new Int32Array(state.classCount);
    return (text, set) => {
      inCommon.fill(0);
      for (const key of profileOf([text], state, terms)) {
        const term = known.find(key);
        if (term < 0) continue;
        for (let at = starts[term]!, end = starts[term + 1]!; at < end; at++) inCommon[authors[at]!]!++;
      }
      copyRow(inCommon, set);
    };
  },
};
