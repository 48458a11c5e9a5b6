import { evaluationReport } from "../../../research/evaluation/pages/report.tsx";
import { type EvaluateOptions, evaluate } from "../../../research/operations/evaluate/evaluate.ts";
import type { EvaluateRequest } from "../../contract/operations.ts";
import type { Work } from "../desk.ts";
import { keepReport } from "../report.ts";

export const evaluateWork: Work<EvaluateRequest> = async (request, desk) => {
  const { corpus: id, test, name: _, method, analyses = ["none"], ...plain } = request;
  const corpus = desk.corpus(id);
  const options = {
    ...{ ...plain, ...desk.reading(desk.corpusRecord(id)), analyses },
    method: method as EvaluateOptions["method"],
    test: test === undefined ? undefined : desk.corpus(test),
    runInputs: desk.runInputs(request),
  };
  const result = await evaluate({
    ...options,
    ...desk.common,
    corpus,
    encoder: desk.encoder(request.encoder),
    tables: desk.output(""),
  });
  await keepReport(desk, evaluationReport(result), ["evaluate", corpus, options], result);
  return { result };
};
