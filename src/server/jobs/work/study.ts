import { study } from "../../../research/operations/study/study.ts";
import { studyReport } from "../../../research/studies/pages/report.tsx";
import type { StudyRequest } from "../../contract/operations.ts";
import { MODEL_FILE } from "../../workspace/records.ts";
import type { Work } from "../desk.ts";
import { keepReport } from "../report.ts";

export const studyWork: Work<StudyRequest> = async (request, desk) => {
  const { corpus: id, test, name = desk.order.job.title, save, ...plain } = request;
  const corpus = desk.corpus(id);
  const options = {
    ...{ ...plain, ...desk.reading(desk.corpusRecord(id)) },
    test: test === undefined ? undefined : desk.corpus(test),
  };
  const result = await study({
    ...{ ...options, ...desk.common, corpus },
    encoder: desk.encoder(request.encoder),
    fineTune: desk.encoder(request.fineTune),
    output: save ? desk.modelOutput() : undefined,
  });
  await keepReport(desk, studyReport(result), ["study", corpus, options], result);
  if (!save) return { result };
  return {
    result: { ...result, output: MODEL_FILE },
    model: { name, kind: "study", corpus: id, attribute: result.attribute },
  };
};
