import { studyOperation } from "../../../research/operations/study/study.declaration.ts";
import type { RequestFor } from "../../contract/operations.ts";
import { MODEL_FILE } from "../../workspace/records.ts";
import type { JobHandler } from "../context.ts";
import { optionsWithReading, runInJob } from "./operation.ts";
export const studyHandler: JobHandler<RequestFor<"study">> = async (request, context) => {
  const { corpus, name = context.spec.job.title, save } = request;
  const output = save ? context.modelOutput() : undefined;
  const result = await runInJob(
    studyOperation,
    context,
    optionsWithReading(studyOperation, request, context),
    { output },
  );
  if (!save) return { result };
  return {
    result: { ...result, output: MODEL_FILE },
    model: { name, kind: "study", corpus, attribute: result.attribute },
  };
};
