import { summarise } from "../../../attribution/operations/model-summary.ts";
import { trainOperation } from "../../../attribution/operations/train.declaration.ts";
import { loadModel } from "../../../platform/store/load-model.ts";
import type { RequestFor } from "../../contract/operations.ts";
import { MODEL_FILE, type ModelRecord } from "../../workspace/records.ts";
import type { JobHandler } from "../context.ts";
import { optionsWithReading, runInJob } from "./operation.ts";

export async function describeModel(path: string): Promise<Pick<ModelRecord, "kind" | "summary">> {
  const model = await loadModel(path);
  return { kind: model.detector ? "detector" : "authors", summary: summarise(model) };
}

export const trainHandler: JobHandler<RequestFor<"train">> = async (request, context) => {
  const { corpus, name = context.corpusRecord(corpus).name } = request;
  const output = context.modelOutput();
  const result = await runInJob(
    trainOperation,
    context,
    optionsWithReading(trainOperation, request, context),
    { output },
  );
  return {
    result: { ...result, output: MODEL_FILE },
    model: { name, corpus, ...(await describeModel(output)) },
  };
};
