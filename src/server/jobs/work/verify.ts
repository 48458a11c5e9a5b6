import { verify } from "../../../attribution/operations/verify.ts";
import { verificationReport } from "../../../attribution/pages/verification.tsx";
import type { Recipe } from "../../../style/methods/recipe.ts";
import type { VerifyRequest } from "../../contract/operations.ts";
import type { Work } from "../desk.ts";
import { keepReport } from "../report.ts";

export const verifyWork: Work<VerifyRequest> = async (request, desk) => {
  const { inputs: source, known, background, method, name: _, ...plain } = request;
  const inputs = desk.source(source, "questioned");
  const options = {
    ...{ ...plain, ...desk.reading(request) },
    known: desk.source(known, "known"),
    background: "model" in background ? [desk.model(background.model)] : desk.corpus(background.corpus),
    method: method as string | Recipe | undefined,
  };
  const result = await verify({ ...options, ...desk.common, inputs });
  await keepReport(desk, verificationReport(result, result.seed), ["verify", inputs, options], result);
  return { result };
};
