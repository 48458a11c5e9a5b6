import type { Context } from "../../core/runtime.ts";
import { type CalibrationOptions, calibrate } from "../calibration/calibrate.ts";
import { fitClassifier, fitVoter } from "./fit-classifier.ts";
import type { KnownWork } from "./known-work.ts";
import type { Method } from "./method.ts";
import type { Model, Supplement } from "./model.ts";

/** The model as it judges files that were run, or that its encoder has read. */
export function supplemented({ runs, encoded, ...model }: Model): Model {
  const supplement = runs ?? encoded;
  if (!supplement) return model;
  const { calibration, changes } = supplement;
  return { ...model, calibration, classifier: { ...model.classifier, ...changes } };
}

/** `method` has the further features, and the works were read for it. Nothing, if their vote has no weight. */
export async function fitSupplement(
  method: Method,
  works: readonly KnownWork[],
  options: CalibrationOptions,
  context: Context,
): Promise<Supplement | undefined> {
  if (method.runVote === undefined) {
    const calibration = await calibrate(method, works, options, context);
    const { recipe } = (await fitClassifier(method, works, { seed: options.seed }, context)).classifier;
    return { calibration, changes: { recipe } };
  }
  const runVoter = await fitVoter(method, works, options.seed, context);
  if (runVoter.weight === 0) return undefined;
  const calibration = await calibrate({ ...method, runVote: runVoter.weight }, works, options, context);
  return { calibration, changes: { runVoter } };
}
