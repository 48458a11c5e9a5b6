import type { Document } from "../../../core/document.ts";
import { distinctSorted } from "../../../core/lists.ts";
import type { Context } from "../../../core/runtime.ts";
import type { CalibrationOptions } from "../../calibration/calibrate.ts";
import type { KnownWork } from "../known-work.ts";
import type { Method } from "../method.ts";
import type { Model, Runs } from "../model.ts";
import { fitSupplement } from "../supplement.ts";

/** Whether the model can use this file's run. It must have succeeded, and other interpreters, compilers and machines give other numbers. */
export function knowsRunOf({ runs }: Model, { profile }: Pick<Document, "profile">): boolean {
  return Boolean(profile?.status === "ok" && runs?.environments.includes(profile.environment));
}

/** `method` has the dynamic features, and the works were read for it. Nothing, if their vote has no weight. */
export async function fitRuns(
  method: Method,
  works: readonly KnownWork[],
  options: CalibrationOptions,
  context: Context,
): Promise<Omit<Runs, "hadInputs"> | undefined> {
  const environments = distinctSorted(works.flatMap(({ profile }) => profile?.environment ?? []));
  const supplement = await fitSupplement(method, works, options, context);
  return supplement && { environments, ...supplement };
}
