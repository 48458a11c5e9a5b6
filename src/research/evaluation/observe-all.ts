import type { Context } from "../../core/runtime.ts";
import type { Method } from "../../style/methods/method.ts";
import type { Observations, TrialOptions } from "./observations.ts";
import { observeTrial } from "./observe-trial.ts";
import type { TestOutcome } from "./outcomes.ts";
import { inTrials } from "./rounds.ts";
import type { Trial } from "./trials.ts";
import { isScorable } from "./trials.ts";
import { countWhole, observeWhole } from "./whole-trials.ts";

/**
 * Fits every method afresh for every trial, so nothing learned has seen the files that it is tried on. Gives each
 * method's observations. Their predictions are of the same files, in the same order.
 */
export async function observeAll(
  methods: readonly Method[],
  trials: readonly Trial[],
  studies: TrialOptions,
  context: Context,
  stage?: string,
): Promise<Observations[][]> {
  const scorable = trials.filter(isScorable);
  const work = (trial: Trial, inner: Context): Promise<Observations[]> =>
    observeTrial(methods, trial, studies, inner);
  if (scorable.length === 1 && stage === undefined)
    return (await work(scorable[0]!, context)).map((each) => [each]);
  const advance = context.progress(stage ?? "Evaluating", scorable.length);
  const whole = countWhole(methods, scorable, context);
  const seen = [
    ...(await observeWhole(methods, scorable.slice(0, whole), studies, context, () => advance(1))),
    ...(await inTrials("", methods, scorable.slice(whole), { ...context, progress: () => advance }, work)),
  ];
  return methods.map((_, index) => seen.map((each) => each[index]!));
}

export async function observe(
  method: Method,
  trials: readonly Trial[],
  studies: TrialOptions,
  context: Context,
): Promise<Observations[]> {
  return (await observeAll([method], trials, studies, context))[0]!;
}

export function predictionsIn(seen: readonly Observations[]): TestOutcome[] {
  return seen.flatMap((each) => each.predictions);
}
