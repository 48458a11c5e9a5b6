import { sum } from "../../../core/lists.ts";
import { weightedMedian } from "../../../core/statistics.ts";
import type { StyleScore } from "../comparing/style-scores.ts";

/**
 * Honest scores scatter more the higher they are. On the scale of `level` they scatter alike, as a logistic
 * distribution about the expected score, while other people's work scores 0 ± 1 on both scales.
 */
const STRETCH = 0.4;

export function level(score: number): number {
  return Math.asinh(STRETCH * score) / STRETCH;
}

function scoreAt(height: number): number {
  return Math.sinh(STRETCH * height) / STRETCH;
}

/** The scale of a logistic distribution whose standard deviation is 1. */
const LOGISTIC_SCALE = Math.sqrt(3) / Math.PI;
/** A higher threshold would catch hardly any more, as 97% of other people's work scores lower. */
export const HIGHEST_THRESHOLD: number = 2;
/** Honest work that scores about half of what is expected is more common, by its layout, than the fitted distribution allows. */
const MARKED_SHARE = { withLayout: 0.35, withoutLayout: 0.5 } as const;
/** The spread seen in public courses and contests. As a prior, it weighs as much as `PRIOR_STUDENTS` students. */
const USUAL_SPREAD = 0.85;
const PRIOR_STUDENTS = 10;
/** The assumed share of work by someone else. Such work must not widen the spread or lower the expected score. */
export const ForeignShare = { earlier: 0.05, screened: 0.1 } as const;
/** How much of a student's lead over the class, or lag behind it, comes back in the next assignment. */
const CARRIED_SHARE = 0.35;
const LARGEST_LEAD = 1.5;
const ITERATIONS = 20;

type Scored = Pick<StyleScore, "score" | "expected">;

function logisticDensity(value: number, spread: number): number {
  const scale = spread * LOGISTIC_SCALE;
  return 1 / (4 * scale * Math.cosh(value / (2 * scale)) ** 2);
}

function leadOf({ score, expected }: Scored): number {
  return level(score) - level(expected);
}

function chanceOfHonest(scored: Scored, spread: number, foreignShare: number): number {
  if (scored.score >= scored.expected) return 1;
  const honest = (1 - foreignShare) * logisticDensity(leadOf(scored), spread);
  return honest / (honest + foreignShare * logisticDensity(level(scored.score), 1)) || 0;
}

/**
 * How far honest scores fall short of the expected ones, as a standard deviation. Only shortfalls count, each by
 * the chance that it is honest. `students` is how many people the trials came from.
 */
export function fitSpread(trials: readonly Scored[], students: number, foreignShare: number): number {
  const shortfalls = trials.filter(({ score, expected }) => score < expected);
  const trust = students / (students + PRIOR_STUDENTS);
  let spread = USUAL_SPREAD;
  for (let iteration = 0; iteration < ITERATIONS && shortfalls.length > 0; iteration++) {
    const weights = shortfalls.map((trial) => chanceOfHonest(trial, spread, foreignShare));
    const squares = shortfalls.map((trial, index) => weights[index]! * leadOf(trial) ** 2);
    spread = Math.sqrt((trust * sum(squares)) / (sum(weights) || 1) + (1 - trust) * USUAL_SPREAD ** 2);
  }
  return spread;
}

/**
 * What each of an assignment's students should score if honest: the median of those who seem so, moved by how
 * the student's `other` work stands to the class. So a plain style, which is hard to recognise, draws no more marks.
 */
export function expectedIfHonest(
  styleScores: readonly Scored[],
  others: readonly (readonly Scored[])[],
  spread: number,
): number[] {
  const correction = weightedMedian(
    styleScores.map(({ score, expected }) => (expected > 0 ? score / expected : 0)),
    styleScores.map((each) => chanceOfHonest(each, spread, ForeignShare.screened)),
  );
  return styleScores.map(({ expected }, index) => {
    const lead = sum(others[index]!.map(leadOf)) / (others[index]!.length || 1);
    const carried = CARRIED_SHARE * Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, lead));
    return Math.max(0, scoreAt(level(correction * expected) + carried));
  });
}

/**
 * The spread to judge an assignment by: the history's, less what students' own leads explain. When a class changes,
 * its scores scatter more than its history foretold, so they may widen it, by what exceeds their standard error.
 */
export function spreadFor(screened: readonly Scored[], earlier: number, hasLeads: boolean): number {
  const own = fitSpread(screened, screened.length, ForeignShare.screened);
  const predicted = hasLeads ? earlier * Math.sqrt(1 - CARRIED_SHARE ** 2) : earlier;
  return Math.max(predicted, own * (1 - 1 / Math.sqrt(screened.length)));
}

/** The level at which honest and other work are equally likely. */
function evenLevel(expected: number): number {
  return Math.min(level(expected) / 2, level(HIGHEST_THRESHOLD));
}

/** The rate for each of `count` assignments that keeps the chance of any false alarm at `rate` (Šidák). */
export function rateForEach(rate: number, count: number): number {
  return 1 - (1 - rate) ** (1 / count);
}

/** The score under which `rate` of honest work falls, or lower if such a score would say little against the student. */
export function honestThreshold(
  expected: number,
  spread: number,
  rate: number,
  withoutLayout: boolean = false,
): number {
  const share = withoutLayout ? MARKED_SHARE.withoutLayout : MARKED_SHARE.withLayout;
  const atRate = level(expected) + spread * LOGISTIC_SCALE * Math.log(rate / (1 - rate));
  return scoreAt(Math.min(atRate, share * level(expected), level(HIGHEST_THRESHOLD)));
}

/**
 * Above zero favours the student's own authorship. Both sides get the same spread, so the ratio rises with the
 * score.
 */
export function log10RatioOf({ score, expected }: Scored, spread: number): number {
  const even = evenLevel(expected);
  return (2 * even * (level(score) - even)) / ((spread ** 2 + 1) / 2) / Math.LN10;
}
