import { attribute } from "../../../attribution/operations/attribute.ts";
import { attributionReport } from "../../../attribution/pages/attribution.tsx";
import type { AttributeRequest } from "../../contract/operations.ts";
import type { Work } from "../desk.ts";
import { keepReport } from "../report.ts";

export const attributeWork: Work<AttributeRequest> = async (request, desk) => {
  const { model: id, inputs: source, name: _, ...plain } = request;
  const [inputs, model] = [desk.source(source, "files"), desk.model(id)];
  const options = { ...plain, ...desk.reading(request), runInputs: desk.runInputs(request) };
  const result = await attribute({ ...options, ...desk.common, model, inputs });
  const report = attributionReport(result, options);
  await keepReport(desk, report, ["attribute", [model, ...inputs], options], result);
  return { result };
};
