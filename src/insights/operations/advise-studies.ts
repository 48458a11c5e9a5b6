import type { Document } from "../../core/document.ts";
import type { Context } from "../../core/runtime.ts";
import type { StudyModel } from "../../research/studies/model.ts";
import type { AdvisedFile } from "../advice/schema.ts";

// Both import late, so that advice without a study starts as fast as it can.

export async function loadStudies(paths: readonly string[] = []): Promise<StudyModel[]> {
  if (paths.length === 0) return [];
  const { loadStudyModel } = await import("../../research/operations/study/study-file.ts");
  return Promise.all(paths.map(loadStudyModel));
}

export async function withResemblances(
  advised: readonly AdvisedFile[],
  inputs: readonly Document[],
  models: readonly StudyModel[],
  context: Context,
): Promise<readonly AdvisedFile[]> {
  if (models.length === 0) return advised;
  const { resemblancesOf } = await import("../../research/studies/resemblance.ts");
  const inputOf = new Map(inputs.map((input) => [input.id, input]));
  const found = await resemblancesOf(
    advised.map(({ id }) => inputOf.get(id)!),
    models,
    context,
  );
  return advised.map((file, at) => ({ ...file, resemblances: found[at] }));
}
