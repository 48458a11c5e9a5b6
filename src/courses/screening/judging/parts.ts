// Finds the parts of a submission that fall away from the rest of it.

import { groupedBy, mean } from "../../../core/lists.ts";
import { normalQuantile, quantile } from "../../../core/statistics.ts";
import type { PartScore } from "../comparing/parts.ts";
import { FEWEST_COMPARED, signalOf } from "../work.ts";
import { level } from "./honest-model.ts";

/** The parts that are least like their student, and a figure that is the lower the further they fall. */
interface Fall {
  readonly parts: readonly PartScore[];
  readonly value: number;
}

interface PartTest {
  /** Its share of the false alarms that style may raise. */
  readonly share: number;
  /** It is given one student's parts of one assignment, and gives nothing where they are too few. */
  readonly fallIn: (parts: readonly PartScore[]) => Fall | undefined;
}

/** A part at or above this is in its student's style. About one in twenty-five of other people's parts gets there. */
export const OWN_SCORE: number = 1.5;
/** A low score means more in a student whose other parts are easy to recognise, up to this level. */
const HIGHEST_LEVEL: number = 4;
/** How far the falls of honest students scatter in public courses. It weighs as much as `PRIOR_STUDENTS` students. */
const USUAL_SPREAD: number = 0.85;
const PRIOR_STUDENTS: number = 60;
/** The spread is read from the median down to this share, which cheating seldom reaches. */
const LOWER_SHARE: number = 0.2;

function blend({ toRest, toHistory }: PartScore): number {
  return 0.4 * level(toRest) + 0.6 * level(toHistory);
}

/** High only where the part is like both the history and the rest of the submission. */
export function scoreOf({ toRest, toHistory }: PartScore): number {
  return Math.min(toRest, 0.4 * toRest + 0.6 * toHistory);
}

/** Less is expected of a short part. */
function fallOfOne(parts: readonly PartScore[]): Fall | undefined {
  if (parts.length < 2) return undefined;
  const falls = parts.map((part) => {
    const rest = mean(parts.filter((other) => other !== part).map(({ toRest }) => level(toRest)));
    const value = level(part.toRest) - 0.3 * Math.min(rest, HIGHEST_LEVEL) - 2 * signalOf(part.tokens);
    return { parts: [part], value };
  });
  return falls.sort((a, b) => a.value - b.value)[0];
}

function fallOfHalf(parts: readonly PartScore[]): Fall | undefined {
  if (parts.length < 3) return undefined;
  const upper = parts.toSorted((a, b) => blend(a) - blend(b));
  const lower = upper.splice(0, Math.max(2, Math.floor(parts.length / 2)));
  return {
    parts: lower,
    value: mean(lower.map(blend)) - 0.6 * Math.min(mean(upper.map(blend)), HIGHEST_LEVEL),
  };
}

const isFile = ({ lines }: PartScore): boolean => lines === undefined;

const TESTS: readonly PartTest[] = [
  { share: 0.22, fallIn: (parts) => fallOfOne(parts.filter(isFile)) },
  { share: 0.13, fallIn: (parts) => fallOfHalf(parts.filter(isFile)) },
  { share: 0.05, fallIn: (parts) => fallOfOne(parts.filter((part) => !isFile(part))) },
];

/** The share of style's false alarms that the tests of parts take. Whole submissions have the rest. */
export const PARTS_SHARE: number = TESTS.reduce((total, { share }) => total + share, 0);

function thresholdOf(values: readonly number[], rate: number): number {
  const median = quantile(values, 0.5);
  const own = (quantile(values, LOWER_SHARE) - median) / normalQuantile(LOWER_SHARE);
  const trust = values.length / (values.length + PRIOR_STUDENTS);
  return median + normalQuantile(rate) * (trust * own + (1 - trust) * USUAL_SPREAD);
}

/** The parts of one assignment that are unlike their students, such that `rate` × `PARTS_SHARE` of honest students have one. */
export function unlikeParts(scores: readonly PartScore[], rate: number): Set<PartScore> {
  const students = [...groupedBy(scores, ({ student }) => student).values()];
  return new Set(
    TESTS.flatMap(({ share, fallIn }) => {
      const falls = students.flatMap((parts) => fallIn(parts) ?? []);
      if (falls.length < FEWEST_COMPARED) return [];
      const threshold = thresholdOf(
        falls.map(({ value }) => value),
        share * rate,
      );
      return falls.flatMap(({ parts, value }) => (value < threshold ? parts : []));
    }).filter((part) => scoreOf(part) < OWN_SCORE),
  );
}
