import { TOP } from "../analyses/analysis.ts";
import type { Analyses } from "../analyses/schema.ts";
import type { TestOutcome } from "../outcomes.ts";
import type { Trial } from "../trials.ts";
import { worksOf } from "../trials.ts";
import { confusion } from "./confusion.ts";
import { perAttribute } from "./per-attribute.ts";
import { perAuthor } from "./per-author.ts";
import type { Breakdowns } from "./schema.ts";
import { wordFrequencies } from "./words.ts";

/** The breakdowns that need no more fitting. Words are counted over all the files of one `trial`. */
export function breakDown(
  outcomes: readonly TestOutcome[],
  trial: Trial,
  attributes: readonly string[],
  { importance }: Analyses,
  seed: number,
): Breakdowns {
  return {
    confusion: confusion(outcomes),
    perAuthor: perAuthor(outcomes),
    perAttribute: attributes.map((attribute) => perAttribute(outcomes, attribute, seed)),
    words: wordFrequencies(worksOf(trial), importance?.ranking.slice(0, TOP)),
  };
}
