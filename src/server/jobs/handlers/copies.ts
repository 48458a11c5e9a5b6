import { copiesOperation } from "../../../courses/operations/copies/copies.declaration.ts";
import type { RequestFor } from "../../contract/operations.ts";
import { KEY_FILE } from "../../workspace/records.ts";
import type { JobHandler } from "../context.ts";
import { optionsWithReading, runInJob } from "./operation.ts";

export const copiesHandler: JobHandler<RequestFor<"copies">> = async (request, context) => {
  const options = optionsWithReading(copiesOperation, request, context);
  const outputs = {
    csv: context.output("pairs.csv"),
    key: request.anonymise ? context.output(KEY_FILE) : undefined,
  };
  return { result: await runInJob(copiesOperation, context, options, outputs) };
};
