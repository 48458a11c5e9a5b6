import { link, stat } from "node:fs/promises";
import { InputError } from "../../../core/errors.ts";
import { loadRecommenders } from "../../../insights/operations/recommender-file.ts";
import { startsWith } from "../../../platform/store/file-start.ts";
import { loadStudyModel, STUDY_MAGIC } from "../../../research/operations/study/study-file.ts";
import type { NewModel } from "../../contract/models.ts";
import type { ModelRecord } from "../../workspace/records.ts";
import type { JobHandler } from "../context.ts";
import { describeModel } from "./train.ts";

async function identify(path: string): Promise<Pick<ModelRecord, "kind" | "summary" | "attribute">> {
  if (await startsWith(path, STUDY_MAGIC))
    return { kind: "study", attribute: (await loadStudyModel(path)).attribute };
  if (!(await startsWith(path, Buffer.from("{")))) return describeModel(path);
  await loadRecommenders(path);
  return { kind: "recommender" };
}

export const importModelHandler: JobHandler<NewModel> = async ({ name, source }, context) => {
  const [path, ...others] = context.source(source, name);
  if (path === undefined || others.length > 0 || !(await stat(path)).isFile())
    throw new InputError([
      "A model is one file, and this is a folder or several.",
      "Give the file by itself.",
    ]);
  const model = { name, ...(await identify(path)) };
  await link(path, context.modelOutput());
  return { result: model, model };
};
