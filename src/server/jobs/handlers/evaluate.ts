import { evaluateOperation } from "../../../research/operations/evaluate/evaluate.declaration.ts";
import type { RequestFor } from "../../contract/operations.ts";
import type { JobHandler } from "../context.ts";
import { optionsWithReading, runInJob } from "./operation.ts";
export const evaluateHandler: JobHandler<RequestFor<"evaluate">> = async (request, context) => {
  // The analyses are slow, so a request must ask for them.
  const options = { analyses: ["none"], ...optionsWithReading(evaluateOperation, request, context) };
  return { result: await runInJob(evaluateOperation, context, options, { tables: context.output("") }) };
};
