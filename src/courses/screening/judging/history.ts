import { pick, sum } from "../../../core/lists.ts";
import type { StyleScore } from "../comparing/style-scores.ts";
import { FEWEST_KNOWN_TOKENS, type Work } from "../work.ts";
import { log10RatioOf } from "./honest-model.ts";

/** The scores of earlier work, worked out without the questioned assignment. */
export interface HistoryChecks {
  readonly toOthers: ReadonlyMap<Work, StyleScore>;
  /** For untrusted work of students who have trusted work. */
  readonly toTrusted: ReadonlyMap<Work, StyleScore>;
}

/** Seven in ten of other people's submissions score under this. */
const UNRECOGNISED_SCORE = 0.5;

/** Whether none of a student's known works is like the others, so that they show no style to depart from. */
export function showsNoStyle(own: readonly Work[], toOthers: HistoryChecks["toOthers"]): boolean {
  return own.every(
    (work) => !work.trusted && toOthers.has(work) && toOthers.get(work)!.score < UNRECOGNISED_SCORE,
  );
}

/**
 * Which of one student's known work to leave out, because it may be in another hand:
 * - whatever is unlike their trusted work;
 * - else, of three assignments or more, the one most unlike the rest;
 * - of two that are unlike each other, the one with the smaller part in the questioned work, as it is outnumbered.
 */
export function findOddWork(
  own: readonly Work[],
  parts: readonly number[],
  { toOthers, toTrusted }: HistoryChecks,
  spread: number,
): Work[] {
  const ratioIn = (styleScores: ReadonlyMap<Work, StyleScore>, work: Work): number =>
    styleScores.has(work) ? log10RatioOf(styleScores.get(work)!, spread) : 0;
  if (own.some((work) => toTrusted.has(work))) return own.filter((work) => ratioIn(toTrusted, work) < 0);
  const doubted = own
    .filter((work) => !work.trusted && ratioIn(toOthers, work) < 0)
    .sort((a, b) => ratioIn(toOthers, a) - ratioIn(toOthers, b));
  if (doubted.length === 0) return [];
  const isPair = own.length === 2 && !own.some(({ trusted }) => trusted);
  const odd = isPair ? pick(own, [parts[0]! < parts[1]! ? 0 : 1]) : doubted.slice(0, 1);
  const left = sum(own.map(({ tokens }) => tokens)) - odd[0]!.tokens;
  return left >= FEWEST_KNOWN_TOKENS ? odd : [];
}
