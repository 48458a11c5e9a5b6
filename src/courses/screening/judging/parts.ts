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
  /** The standard deviation that fits the lower tail of honest falls in public courses. */
  readonly usualSpread: number;
  /** Its threshold is never higher, however easy the class is to recognise. */
  readonly ceiling?: number;
  /** It is given one student's parts of one assignment, and gives nothing where they are too few. */
  readonly fallIn: (parts: readonly PartScore[]) => Fall | undefined;
}

/** A part at or above this is in its student's style. About one in twenty-five of other people's parts gets there. */
export const OWN_SCORE: number = 1.5;
/** A low score means more in a student whose other parts are easy to recognise, up to this level. */
const HIGHEST_LEVEL: number = 4;
const LARGEST_LIFT: number = 0.6;
/** The public courses' spread weighs as much as this many students, since cheating widens a class's own. */
const PRIOR_STUDENTS: number = 200;
/** The spread is read from the median down to this share, which cheating seldom reaches. */
const LOWER_SHARE: number = 0.2;

/** The rest of the submission can lift a part only a little, since it may all be by one other hand. */
export function scoreOf({ toRest, toHistory }: PartScore): number {
  return Math.min(toRest, toHistory + Math.min(LARGEST_LIFT, 0.4 * Math.max(0, toRest - toHistory)));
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
  const upper = parts.toSorted((a, b) => a.toHistory - b.toHistory);
  const lower = upper.splice(0, Math.max(2, Math.floor(parts.length / 2)));
  const levelOf = (some: readonly PartScore[]): number => mean(some.map(({ toHistory }) => level(toHistory)));
  return { parts: lower, value: levelOf(lower) - 0.6 * Math.min(levelOf(upper), HIGHEST_LEVEL) };
}

const isFile = ({ lines }: PartScore): boolean => lines === undefined;

const TESTS: readonly PartTest[] = [
  { share: 0.22, usualSpread: 0.8, fallIn: (parts) => fallOfOne(parts.filter(isFile)) },
  { share: 0.13, usualSpread: 0.7, fallIn: (parts) => fallOfHalf(parts.filter(isFile)) },
  // Honest students paste small helpers and templates, so a stretch must be very unlike them.
  {
    share: 0.05,
    usualSpread: 0.8,
    ceiling: -3.1,
    fallIn: (parts) => fallOfOne(parts.filter((part) => !isFile(part))),
  },
];

/** The share of style's false alarms that the tests of parts take. Whole submissions have the rest. */
export const PARTS_SHARE: number = TESTS.reduce((total, { share }) => total + share, 0);

function thresholdOf(values: readonly number[], usualSpread: number, rate: number): number {
  const median = quantile(values, 0.5);
  const own = (quantile(values, LOWER_SHARE) - median) / normalQuantile(LOWER_SHARE);
  const trust = values.length / (values.length + PRIOR_STUDENTS);
  return median + normalQuantile(rate) * (trust * own + (1 - trust) * usualSpread);
}

/** The parts of one assignment that are unlike their students, such that `rate` × `PARTS_SHARE` of honest students have one. */
export function unlikeParts(scores: readonly PartScore[], rate: number): Set<PartScore> {
  const students = [...groupedBy(scores, ({ student }) => student).values()];
  return new Set(
    TESTS.flatMap(({ share, usualSpread, ceiling = Number.POSITIVE_INFINITY, fallIn }) => {
      const falls = students.flatMap((parts) => fallIn(parts) ?? []);
      if (falls.length < FEWEST_COMPARED) return [];
      const threshold = thresholdOf(
        falls.map(({ value }) => value),
        usualSpread,
        share * rate,
      );
      return falls.flatMap(({ parts, value }) => (value < Math.min(threshold, ceiling) ? parts : []));
    }).filter((part) => scoreOf(part) < OWN_SCORE),
  );
}
