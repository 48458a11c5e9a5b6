import { countsOf, groupedBy } from "../../../core/lists.ts";
import type { KnownWork } from "../../../style/models/known-work.ts";
import { hasProse, portionsOf } from "../../../syntax/portions.ts";
import { FUNCTION_WORDS } from "../../feature-sets/prose/function-words.ts";
import { lowerCaseWords, readableText } from "../../feature-sets/prose/writing.ts";
import type { Analysis } from "../analyses/analysis.ts";
import type { Clouds } from "./schema.ts";

const MOST_CLOUDS = 6;
const MOST_WORDS = 50;
/** Works are in the order of their hashes, so the first are a fair sample. */
const MOST_DOCUMENTS = 500;

function commonestIn(works: readonly KnownWork[]): Clouds["shown"][number]["words"] {
  const words = works
    .slice(0, MOST_DOCUMENTS)
    .flatMap((work) => lowerCaseWords(readableText(portionsOf(work).prose.text)))
    .filter((word) => word.length > 2 && !word.includes("'") && !FUNCTION_WORDS.has(word));
  return [...countsOf(words)]
    .map(([word, count]) => ({ word, count }))
    .sort((a, b) => b.count - a.count || (a.word < b.word ? -1 : 1))
    .slice(0, MOST_WORDS);
}

/** The commonest words in the prose of the authors, or classes, with the most documents. */
export const clouds: Analysis = {
  name: "clouds",
  async run({ trials }) {
    const works = [...trials[0]!.train, ...trials[0]!.test].filter(hasProse);
    const authors = [...groupedBy(works, ({ author }) => author)];
    const shown = authors
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, MOST_CLOUDS)
      .map(([author, own]) => ({ author, documents: own.length, words: commonestIn(own) }))
      .filter(({ words }) => words.length > 0);
    return shown.length > 0 ? { clouds: { authors: authors.length, shown } } : "no document has prose";
  },
};
