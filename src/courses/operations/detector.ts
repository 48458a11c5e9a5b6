import type { Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import type { Context } from "../../core/runtime.ts";
import { loadDetector, prepareReference, readHumanWork } from "../../platform/operation/detector.ts";
import type { Run } from "../../platform/operation/run.ts";
import { judgeSubmissions } from "../../style/detection/submissions.ts";
import { type Detect, withoutStarter } from "../screening/machines.ts";
import type { ScreenInput } from "./screen.declaration.ts";

/** Reads the detector at once, so that a bad path is refused before the long work. */
export async function readDetector(
  run: Run,
  { detector, human, falseAlarmRate }: ScreenInput,
  starter: readonly Document[],
): Promise<((context: Context) => Detect) | undefined> {
  if (detector === undefined) {
    if (human.length === 0) return undefined;
    throw new InputError(
      "--human sets a detector's threshold, and there is no detector.\nAdd --detector MODEL.",
    );
  }
  const model = await loadDetector(run, detector);
  const known = await readHumanWork(run, human);
  return (context) => async (submissions) => {
    const reference = await prepareReference(run, model, known, context, withoutStarter(known, starter));
    return judgeSubmissions(model, reference, submissions, falseAlarmRate, context);
  };
}
