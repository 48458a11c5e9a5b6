import { detect } from "../../../attribution/operations/detect.ts";
import { detectionReport } from "../../../attribution/pages/detection.tsx";
import type { DetectRequest } from "../../contract/operations.ts";
import type { Work } from "../desk.ts";
import { keepReport } from "../report.ts";

export const detectWork: Work<DetectRequest> = async (request, desk) => {
  const { model: id, inputs: source, human, name: _, ...plain } = request;
  const [inputs, model] = [desk.source(source, "files"), desk.model(id)];
  const options = { ...plain, ...desk.reading(request), human: human && desk.source(human, "human") };
  const result = await detect({ ...options, ...desk.common, model, inputs });
  await keepReport(desk, detectionReport(result), ["detect", [model, ...inputs], options], result);
  return { result };
};
