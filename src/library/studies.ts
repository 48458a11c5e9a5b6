import type { Studies } from "../insights/operations/studies.ts";
import { loadStudyModel } from "../research/operations/study/study-file.ts";
import type { StudyModel } from "../research/studies/model.ts";
import { resemblancesOf } from "../research/studies/resemblance.ts";

export function studiesFrom(models: readonly StudyModel[]): Studies {
  return (texts, context) => resemblancesOf(texts, models, context);
}

export async function loadStudies(paths: readonly string[]): Promise<Studies> {
  return studiesFrom(await Promise.all(paths.map(loadStudyModel)));
}
