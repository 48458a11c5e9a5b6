import { InputError } from "../../../core/errors.ts";
import { named } from "../../../core/named.ts";
import { FEWEST_TO_CALIBRATE } from "../../../style/calibration/calibrate.ts";
import { DEFAULT_STRANGER_RATE } from "../../../style/calibration/calibration.ts";
import type { DisguiseName } from "../../../syntax/disguise/disguise.ts";
import { scoreClosedSet } from "../../evaluation/closed-set.ts";
import type { Evaluation } from "../../evaluation/evaluation-schema.ts";
import type { Observations, TrialOptions } from "../../evaluation/observations.ts";
import { scoreOpenSet } from "../../evaluation/open-set.ts";
import {
  authorsOf,
  type Trial,
  withHalfAsStrangers,
  withOutsidersAsStrangers,
} from "../../evaluation/trials.ts";
import { scoreVerification } from "../../evaluation/verification.ts";
import type { ProtocolPlan } from "../protocol.ts";
import type { EvaluateInput } from "./evaluate.declaration.ts";

const DISGUISES: readonly DisguiseName[] = ["comments", "boilerplate", "format", "names"];

function disguisesNamed(text: string): DisguiseName[][] {
  if (text.toLowerCase() === "all") return [...DISGUISES.map((name) => [name]), [...DISGUISES]];
  const choices = DISGUISES.map((name) => ({ name }));
  return [text.split(/[,+]/).map((step) => named("disguise", choices, step.trim()).name)];
}

export function studiesOf({
  harden,
  openSet,
  strangerRate,
  verification,
  knownFiles,
  disguise,
}: EvaluateInput): TrialOptions {
  return {
    harden,
    openSet: openSet || strangerRate ? { strangerRate: strangerRate ?? DEFAULT_STRANGER_RATE } : undefined,
    verification: verification || knownFiles ? { knownFiles: knownFiles ?? 1 } : undefined,
    disguises: disguise?.flatMap(disguisesNamed),
  };
}

/** A test corpus brings its own strangers if it has other authors. */
export function sourceOfStrangers({
  documents,
  heldOut = [],
}: ProtocolPlan): (trials: readonly Trial[]) => Trial[] {
  const known = authorsOf(documents);
  if (authorsOf(heldOut.filter(({ author }) => !known.has(author))).size >= 2)
    return (trials) => trials.map(withOutsidersAsStrangers);
  if (known.size >= 2 * FEWEST_TO_CALIBRATE) return withHalfAsStrangers;
  throw new InputError(
    `Holding out half of the authors as strangers takes ${2 * FEWEST_TO_CALIBRATE} authors.\nUse a larger corpus, or drop --open-set and --verification.`,
  );
}

export function scoreStudies(
  seen: readonly Observations[],
  { openSet, verification, disguises }: TrialOptions,
  seed: number,
): Pick<Evaluation, "openSet" | "verification" | "disguised"> {
  const ratios = (kind: "same" | "different"): number[] => seen.flatMap((each) => each.ratios?.[kind] ?? []);
  return {
    openSet:
      openSet &&
      scoreOpenSet(
        seen.flatMap((each) => each.open),
        openSet.strangerRate,
      ),
    verification:
      verification &&
      scoreVerification({ same: ratios("same"), different: ratios("different") }, verification.knownFiles),
    disguised: disguises?.map((steps, index) => {
      const predictions = seen.flatMap((each) => each.disguised[index]!);
      const { accuracy, interval } = scoreClosedSet(predictions, seed);
      return {
        steps: [...steps],
        accuracy,
        interval,
        partlyDisguised: predictions.filter((each) => each.partly).length,
      };
    }),
  };
}
