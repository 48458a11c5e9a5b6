import { summarise } from "../../../attribution/operations/model-summary.ts";
import { train } from "../../../attribution/operations/train.ts";
import { loadModel } from "../../../platform/store/load-model.ts";
import type { Recipe } from "../../../style/methods/recipe.ts";
import type { TrainRequest } from "../../contract/operations.ts";
import { MODEL_FILE, type ModelRecord } from "../../workspace/records.ts";
import type { Work } from "../desk.ts";

export async function describeModel(path: string): Promise<Pick<ModelRecord, "kind" | "summary">> {
  const model = await loadModel(path);
  return { kind: model.detector ? "detector" : "authors", summary: summarise(model) };
}

export const trainWork: Work<TrainRequest> = async (request, desk) => {
  const { corpus, name = desk.corpusRecord(corpus).name, method, ...plain } = request;
  const output = desk.modelOutput();
  const result = await train({
    ...{ ...plain, ...desk.common, ...desk.reading() },
    corpus: desk.corpus(corpus),
    method: method as string | Recipe | undefined,
    runInputs: desk.runInputs(request),
    encoder: desk.encoder(request.encoder),
    output,
  });
  return {
    result: { ...result, output: MODEL_FILE },
    model: { name, corpus, ...(await describeModel(output)) },
  };
};
