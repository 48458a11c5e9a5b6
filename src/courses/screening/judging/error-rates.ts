import { indicesByValue, mean, pick } from "../../../core/lists.ts";
import { wilsonInterval } from "../../../core/statistics.ts";
import type { ScreeningCalibration } from "../schema.ts";
import type { Cohort } from "./cohort.ts";
import { honestThreshold, rateForEach } from "./honest-model.ts";
import type { Judgement } from "./verdict.ts";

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
 * their code. `screened` is how many assignments each student is judged on.
 */
export function errorRatesOf(
  cohorts: readonly Cohort[],
  judgements: readonly Judgement[],
  rate: number,
  screened: number,
): ScreeningCalibration {
  const shares = cohorts.flatMap((cohort) => markedShares(cohort, rate, screened));
  const [low, high] =
    shares.length > 0 ? wilsonInterval(mean(shares), shares.length, NINETY_PERCENT) : [0, 1];
  const marked = judgements.filter(({ verdict }) => verdict === "review").length;
  return {
    calibrated: true,
    falseAlarmRate: rate,
    falseAlarmInterval: [Math.min(low, rate), Math.max(high, rate)],
    measuredFalseAlarmRate: mean(shares),
    expectedFalseAlarms: Math.min(marked, rate * judgements.length),
    catchRate: mean(judgements.map(({ catchRate }) => catchRate)),
    trials: cohorts.reduce((count, { trials }) => count + trials.length, 0),
    students: shares.length,
  };
}
