import { indicesByValue, mean, pick } from "../../../core/lists.ts";
import { wilsonInterval } from "../../../core/statistics.ts";
import type { ScreenedStudent, ScreeningCalibration } from "../schema.ts";
import type { Cohort, CohortPlan } from "./cohort.ts";
import { honestThreshold, rateForEach } from "./honest-model.ts";
import { type ClassStyle, forWholes } from "./style.ts";

const NINETY_PERCENT = 1.645;

/** For each student, the chance of a mark that their own trials suggest. */
function markedShares({ trials, spread, ceiling }: Cohort, rate: number, screened: number): number[] {
  const marks = trials.map(({ score, expected }) =>
    Number(score < Math.min(ceiling, honestThreshold(expected, spread, rateForEach(rate, screened)))),
  );
  return [...indicesByValue(trials.map(({ sample }) => sample.student)).values()].map(
    (own) => 1 - (1 - mean(pick(marks, own))) ** screened,
  );
}

/**
 * The interval takes all earlier work for honest, and counts each student once, since one person's trials share
 * their code. What could not be tried on earlier work adds its own share of `rate` to the upper end.
 */
export function errorRatesOf(
  { cohorts, judgements, earlierPartRate }: ClassStyle,
  students: readonly ScreenedStudent[],
  stylePlan: CohortPlan,
  rate: number,
): ScreeningCalibration {
  const wholeRate = forWholes(stylePlan).falseAlarmRate;
  const shares = cohorts.flatMap((cohort) => markedShares(cohort, wholeRate, stylePlan.screened.size));
  const measured = shares.length > 0 ? 1 - (1 - mean(shares)) * (1 - (earlierPartRate ?? 0)) : undefined;
  const [low, high] =
    measured === undefined ? [0, 1] : wilsonInterval(measured, shares.length, NINETY_PERCENT);
  const untried = rate - (earlierPartRate === undefined ? wholeRate : stylePlan.falseAlarmRate);
  const marked = students.filter(({ findings }) => findings.some(({ kind }) => kind !== "copy")).length;
  return {
    calibrated: true,
    falseAlarmRate: rate,
    falseAlarmInterval: [Math.min(low, rate), Math.min(1, Math.max(high + untried, rate))],
    measuredFalseAlarmRate: measured,
    expectedFalseAlarms: Math.min(marked, rate * judgements.size),
    catchRate: mean([...judgements.values()].map(({ catchRate }) => catchRate)),
    trials: cohorts.reduce((count, { trials }) => count + trials.length, 0),
    students: shares.length,
  };
}
