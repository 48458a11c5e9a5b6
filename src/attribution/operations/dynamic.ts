import type { Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { distinctSorted } from "../../core/lists.ts";
import { counted, someOf } from "../../core/wording.ts";
import type { CommonOptions, RunningOptions } from "../../platform/operation/options.ts";
import type { Run } from "../../platform/operation/run.ts";
import { attachProfiles } from "../../platform/operation/running.ts";
import { isRecipe, type Method } from "../../style/methods/method.ts";
import { featureSetsOf } from "../../style/methods/recipe.ts";
import type { Model } from "../../style/models/model.ts";
import type { SupplementSource } from "../../style/models/supplement.ts";
import { runProfileOf } from "../../style/views/attachments.ts";
import { knowsRunOf, runsOf } from "../supplement.ts";

type Options = RunningOptions & CommonOptions;

/** With `run`, profiles the files that a method is to learn from or be measured on. */
export async function profileCorpus(
  run: Run,
  documents: readonly Document[],
  options: Options,
): Promise<void> {
  await attachProfiles(run, documents, options);
  if (
    !options.run ||
    documents.some((document) => Object.keys(runProfileOf(document)?.features ?? {}).length > 0)
  )
    return;
  throw new InputError([
    "--run: no program could be run or compiled, so there are no dynamic features.",
    'Try one with "ductus profile", or leave out --run.',
  ]);
}

/** What a model keeps of the runs that it learned from. */
export function describeRuns(documents: readonly Document[], { runInputs }: Options): SupplementSource {
  const environments = distinctSorted(
    documents.flatMap((document) => runProfileOf(document)?.environment ?? []),
  );
  return { kind: "runs", environments, hadInputs: Boolean(runInputs?.length) };
}

/** Profiles the files if the user asked and the model can use it. Says which will be judged by their text alone. */
export async function profileFor(
  run: Run,
  model: Model,
  documents: readonly Document[],
  options: Options,
): Promise<void> {
  const runs = runsOf(model);
  if (options.run && !runs) return run.warn("The model has no dynamic features, so nothing was run.");
  if (options.run && runs?.hadInputs && !options.runInputs?.length) {
    throw new InputError([
      "The model's programs were run on inputs, and a run without one cannot be compared with theirs.",
      "Give --inputs too.",
    ]);
  }
  await attachProfiles(run, documents, options);
  if (!runs) return;
  if (!options.run)
    return run.warn(
      "Without --run, only the model's static features are used. They have their own calibration.",
    );
  const unknown = documents.filter((document) => !knowsRunOf(model, document));
  const foreign = distinctSorted(
    unknown.map(runProfileOf).flatMap((profile) => (profile?.status === "ok" ? profile.environment : [])),
  );
  const why =
    foreign.length > 0
      ? `The model's programs ran under ${someOf(runs.environments)}, which cannot be compared with ${someOf(foreign)}.`
      : "The ledger says what went wrong in each run.";
  if (unknown.length > 0)
    run.warn(`${counted(unknown.length, "file has", "files have")} only static features. ${why}`);
}

export function warnUnlessPython(run: Run, methods: readonly Method[], documents: readonly Document[]): void {
  const isForPython = (method: Method): boolean =>
    isRecipe(method) && featureSetsOf(method).some(({ name }) => name === "static");
  const others = documents.filter(({ language }) => language !== "python");
  if (others.length === 0 || !methods.some(isForPython)) return;
  const languages = someOf(distinctSorted(others.map(({ language }) => language)));
  run.warn(
    `The static features of siamese were chosen for Python, and ${counted(others.length, "file is", "files are")} in ${languages}. There, most keywords and idioms say nothing, so expect less accuracy.`,
  );
}
