import { explain } from "../../../attribution/operations/explain.ts";
import { explanationReport } from "../../../attribution/pages/explanation.tsx";
import type { ExplainRequest } from "../../contract/operations.ts";
import type { Work } from "../desk.ts";
import { keepReport } from "../report.ts";

export const explainWork: Work<ExplainRequest> = async (request, desk) => {
  const { model: id, file: source, corpus, name: _, ...plain } = request;
  // The files are laid out first and read together, as attribute does, so that both judge the same document.
  const [file, model] = [desk.source(source, "files"), desk.model(id)];
  // The known corpus's settings must not reach them, since attribute has none.
  const own = "corpus" in source ? desk.corpusRecord(source.corpus) : undefined;
  const options = {
    ...plain,
    language: request.language ?? own?.language,
    dateOrder: request.dateOrder ?? own?.dateOrder,
    nameEncoding: request.nameEncoding ?? own?.nameEncoding,
    corpus: corpus === undefined ? undefined : desk.corpus(corpus),
  };
  const corpusReading = corpus === undefined ? undefined : desk.reading(desk.corpusRecord(corpus));
  const result = await explain({ ...options, ...desk.common, corpusReading, model, file });
  await keepReport(
    desk,
    explanationReport(result, result.model.seed),
    ["explain", [model, ...file], options],
    result,
  );
  return { result };
};
