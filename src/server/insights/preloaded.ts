import { InputError } from "../../core/errors.ts";
import type { Recommender } from "../../insights/causes/schema.ts";
import type { Guide } from "../../insights/operations/guide.ts";
import { loadStudyModel } from "../../research/operations/study/study-file.ts";
import type { StudyModel } from "../../research/studies/model.ts";
import type { ServerSettings } from "../settings.ts";

/** What the operator gave `serve` to compare with. It is read once, so a changed file cannot fail a request. */
export interface Preloaded {
  readonly guide?: Guide;
  readonly recommenders: readonly Recommender[];
  readonly studies: readonly StudyModel[];
}

export async function preload(settings: ServerSettings): Promise<Preloaded> {
  const { reference, task: tasks, recommender, threads, maxFileSize, onWarning } = settings;
  if (tasks.length > 0 && reference.length === 0)
    throw new InputError([
      "--task names a task of the reference, and none is given.",
      "Add --reference, or leave --task out.",
    ]);
  const recommenders =
    recommender === undefined
      ? []
      : await (await import("../../insights/operations/recommender-file.ts")).loadRecommenders(recommender);
  const studies = await Promise.all(settings.study.map(loadStudyModel));
  if (reference.length === 0) return { recommenders, studies };
  const { prepareGuide } = await import("../../insights/operations/guide.ts");
  const { guide, ledger } = await prepareGuide({ reference, tasks, threads, maxFileSize, onWarning });
  for (const { path, status, reason } of ledger)
    if (status === "skipped") onWarning(`--reference: ${path} was skipped: ${reason}.`);
  if (guide.tasks.length === 0)
    onWarning("The reference states no tasks, so programs are compared by size. Name each task with --task.");
  return { guide, recommenders, studies };
}
