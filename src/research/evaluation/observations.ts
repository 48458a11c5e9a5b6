import type { Context } from "../../core/runtime.ts";
import type { Model } from "../../style/models/model.ts";
import { scoreTexts } from "../../style/models/scoring.ts";
import type { VerificationTrials } from "../../style/verification/trials.ts";
import { findBoilerplate } from "../../syntax/disguise/boilerplate.ts";
import { type DisguiseName, disguiseAll } from "../../syntax/disguise/disguise.ts";
import type { Prediction } from "./closed-set.ts";
import { keptBy } from "./modalities/kept.ts";
import type { KeptColumns } from "./modalities/schema.ts";
import { type OpenOutcome, observeOpenSet } from "./open-set.ts";
import { outcomesOf, predictionOf, type Ranker, type TestOutcome } from "./outcomes.ts";
import { answerable, type Trial } from "./trials.ts";
import { observeRatios } from "./verification.ts";

/** What to measure beyond the closed set, and how to train. */
export interface TrialOptions {
  /** The stranger rate to aim at, if the open set is wanted. */
  readonly openSet?: { readonly strangerRate: number };
  readonly verification?: { readonly knownFiles: number };
  /** Each is a list of steps applied together. */
  readonly disguises?: readonly (readonly DisguiseName[])[];
  readonly harden?: boolean;
}

export interface DisguisedPrediction extends Prediction {
  /** Some step of the disguise could not be applied to the file. */
  readonly partly: boolean;
}

/** What one trial's model made of its held-out work. */
export interface Observations {
  readonly predictions: readonly TestOutcome[];
  /** One list for each disguise. */
  readonly disguised: readonly (readonly DisguisedPrediction[])[];
  readonly open: readonly OpenOutcome[];
  readonly ratios?: VerificationTrials<number>;
  readonly kept?: KeptColumns;
}

async function underDisguise(
  ranker: Ranker,
  trial: Trial,
  steps: readonly DisguiseName[],
  context: Context,
): Promise<DisguisedPrediction[]> {
  const test = answerable(trial);
  const boilerplate = steps.includes("boilerplate") ? findBoilerplate(trial.train) : undefined;
  const disguised = await disguiseAll(test, steps, boilerplate, context);
  const documents = test.map(({ author, language, attributes, attachments }, index) => ({
    author,
    language,
    attributes,
    attachments,
    ...disguised[index]!,
  }));
  return scoreTexts(ranker.classifier, documents, context, (scored, document) => ({
    ...predictionOf(ranker.authors, scored.scores.byClass, document.author),
    partly: document.unchangedBy.length > 0,
  }));
}

export async function observeFitted(
  ranker: Ranker | Model,
  trial: Trial,
  { openSet, verification, disguises = [] }: TrialOptions,
  context: Context,
): Promise<Observations> {
  const model = "calibration" in ranker ? ranker : undefined;
  const disguised: DisguisedPrediction[][] = [];
  for (const steps of disguises) disguised.push(await underDisguise(ranker, trial, steps, context));
  return {
    predictions: await outcomesOf(ranker, answerable(trial), context),
    disguised,
    kept: keptBy(ranker.classifier),
    open: model && openSet ? await observeOpenSet(model, trial, context) : [],
    ratios: model && verification && (await observeRatios(model, trial, verification.knownFiles, context)),
  };
}
