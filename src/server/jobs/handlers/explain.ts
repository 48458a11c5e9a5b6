import { explainOperation } from "../../../attribution/operations/explain.declaration.ts";
import type { RequestFor } from "../../contract/operations.ts";
import type { JobHandler } from "../context.ts";
import { optionsFrom, runInJob } from "./operation.ts";
export const explainHandler: JobHandler<RequestFor<"explain">> = async (request, context) => {
  const { file, corpus, language, dateOrder, nameEncoding } = request;
  // The questioned files are read as attribute reads them, so the known corpus's settings must not reach them.
  const own = "corpus" in file ? context.corpusRecord(file.corpus) : undefined;
  const options = {
    ...optionsFrom(explainOperation, request, context),
    language: language ?? own?.language,
    dateOrder: dateOrder ?? own?.dateOrder,
    nameEncoding,
  };
  const corpusReading = corpus === undefined ? undefined : context.reading(context.corpusRecord(corpus));
  return { result: await runInJob(explainOperation, context, options, { corpusReading }) };
};
