import { type ZodType, z } from "zod";
import { detectResultSchema } from "../../attribution/operations/detect-result.ts";
import { explainResultSchema } from "../../attribution/operations/explain-result.ts";
import {
  attributeResultSchema,
  evaluateResultSchema,
  trainResultSchema,
  verifyResultSchema,
} from "../../attribution/operations/results.ts";
import { screenResultSchema } from "../../courses/operations/screen.declaration.ts";
import { studyResultSchema } from "../../research/operations/study/result.ts";
import { derivedSetSchema } from "../insights/sets/contract.ts";
import { corpusContentsSchema } from "./corpora.ts";
import { previewSchema } from "./courses.ts";
import { modelSchema } from "./models.ts";

/** One for each kind of job. */
export const resultSchema: ZodType = z.union([
  previewSchema,
  screenResultSchema.meta({ id: "ScreenResult" }),
  corpusContentsSchema,
  trainResultSchema.meta({ id: "TrainResult" }),
  modelSchema.pick({ name: true, kind: true, summary: true, attribute: true }).meta({ id: "ImportedModel" }),
  attributeResultSchema.meta({ id: "AttributeResult" }),
  explainResultSchema.meta({ id: "ExplainResult" }),
  verifyResultSchema.meta({ id: "VerifyResult" }),
  detectResultSchema.meta({ id: "DetectResult" }),
  evaluateResultSchema.meta({ id: "EvaluateResult" }),
  studyResultSchema.meta({ id: "StudyResult" }),
  derivedSetSchema,
]);
