import { largest } from "../../core/vectors.ts";
import type { Scores } from "../learners/learner.ts";
import type { RatioCalibration } from "../verification/ratio.ts";
import { type LogisticModel, logOdds } from "./logistic-model.ts";
import { logLength, type Sharpness } from "./probabilities.ts";
import { type StrangerCurve, thresholdFor } from "./stranger-curve.ts";

export const DEFAULT_STRANGER_RATE: number = 0.05;

/** A file with fewer tokens of code is never judged. */
export const FEWEST_TOKENS: number = 20;

/** Nor is prose of fewer tokens, a few sentences, enough by itself. */
export const FEWEST_PROSE_TOKENS: number = 50;

/** What the side models showed, on files that they had not seen. */
export type Measured = {
  readonly heldOut: "tasks" | "files";
  readonly knownFiles: number;
  readonly strangerAuthors: number;
  readonly strangerFiles: number;
  /**
   * The share of known authors' files whose best candidate was right. `namedRightly` also had to pass the
   * threshold.
   */
  readonly accuracy: number;
  readonly namedRightly: number;
  /** The share of strangers' files that were given a name. It lies under the rate by a margin of safety. */
  readonly strangersNamed: number;
};

export type Calibration = {
  readonly calibrated: true;
  /** The largest share of strangers' files that may be given a name, unless the caller sets another. */
  readonly strangerRate: number;
  /** The languages that enough authors wrote. In any other, a stranger would match whoever happens to use it. */
  readonly languages: readonly string[];
  readonly sharpness: Sharpness;
  /** Maps `confidenceInputs` to the log odds that the best candidate is the author. */
  readonly confidence: LogisticModel;
  readonly strangers: StrangerCurve;
  /** How many files the model had when it was calibrated. */
  readonly files: number;
  /** Under this confidence, the verdict is "none of these". */
  readonly lowConfidence: number;
  /** Missing where too few people have several files, or the learner has no embedding. */
  readonly comparison?: RatioCalibration;
  readonly measured: Measured;
};

export type Uncalibrated = { readonly calibrated: false; readonly reason: string };

/** Long files match well by chance more often, so length counts too. */
export function confidenceInputs(scores: Scores, tokens: number): number[] {
  const [best, second = best] = largest(scores.byClass, 2);
  return [scores.byClass[best!]!, scores.byClass[second!]!, logLength(tokens)];
}

export function confidenceOf({ confidence }: Calibration, scores: Scores, tokens: number): number {
  return logOdds(confidence, confidenceInputs(scores, tokens));
}

/** The confidence that a name needs. Each file enrolled later is another chance for a stranger to match someone. */
export function namingThreshold(
  { strangers, files }: Calibration,
  rate: number,
  enrolledFiles: number,
): number | undefined {
  return thresholdFor(strangers, rate * Math.min(1, files / enrolledFiles));
}
