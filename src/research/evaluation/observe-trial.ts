import type { Context } from "../../core/runtime.ts";
import { DEFAULT_STRANGER_RATE } from "../../style/calibration/calibration.ts";
import { isRecipe, type Method } from "../../style/methods/method.ts";
import { needsOfAll } from "../../style/methods/needs.ts";
import { fitClassifier } from "../../style/models/fit-classifier.ts";
import { fitModel } from "../../style/models/fit-model.ts";
import { harden } from "../../style/models/hardening.ts";
import { StageCache } from "../recipes/stage-cache.ts";
import { narrowed } from "./needs.ts";
import { type Observations, observeFitted, type TrialOptions } from "./observations.ts";
import type { Ranker } from "./outcomes.ts";
import type { Trial } from "./trials.ts";

export async function hardenedIf(
  wanted: boolean | undefined,
  methods: readonly Method[],
  trial: Trial,
  context: Context,
): Promise<Trial> {
  return wanted ? { ...trial, train: await harden(trial.train, needsOfAll(methods), context) } : trial;
}

/** Returns the observations of each method. Only the first method is tested beyond the closed set. */
export async function observeTrial(
  methods: readonly Method[],
  plain: Trial,
  studies: TrialOptions,
  context: Context,
): Promise<Observations[]> {
  const whole = await hardenedIf(studies.harden, methods, plain, context);
  const { seed } = whole;
  const seen = new Map<Method, Observations>();
  const note = async (method: Method, ranker: Ranker, trial: Trial): Promise<void> => {
    seen.set(method, await observeFitted(ranker, trial, method === methods[0] ? studies : {}, context));
  };
  const calibrated = studies.openSet || studies.verification ? methods[0] : undefined;
  const strangerRate = studies.openSet?.strangerRate ?? DEFAULT_STRANGER_RATE;
  for (const method of methods.filter((each) => each === calibrated || !isRecipe(each))) {
    const trial = narrowed(whole, methods, [method]);
    const fit =
      method === calibrated
        ? fitModel(method, trial.train, { seed, strangerRate }, context)
        : fitClassifier(method, trial.train, { seed }, context);
    await note(method, await fit, trial);
  }
  const recipes = methods.filter(isRecipe).filter((recipe) => !seen.has(recipe));
  const caching = { ...context, stageCache: new StageCache(recipes) };
  for (const recipe of recipes) {
    const trial = narrowed(whole, methods, [recipe]);
    await note(recipe, await fitClassifier(recipe, trial.train, { seed }, caching), trial);
  }
  return methods.map((method) => seen.get(method)!);
}
