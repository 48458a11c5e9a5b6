import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { commonFields, htmlField, inputsField } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { DEFAULT_FALSE_ALARM_RATE } from "../../style/detection/reference.ts";
import { detectionsSchema } from "../../style/detection/schema.ts";
import { modelField } from "./fields.ts";
import { modelSummarySchema } from "./model-summary.ts";

const input = z.strictObject({
  model: reworded(modelField, {
    help: 'a file made by "ductus train" from the authors "human" and "machine"',
  }),
  inputs: inputsField,
  human: field(value.documents.default([]), {
    flag: "--human <corpus>",
    help: "work known to be people's, from your own setting; needed for any verdict",
    role: "documents",
    http: true,
  }),
  falseAlarmRate: field(value.share.default(DEFAULT_FALSE_ALARM_RATE), {
    flag: "--false-alarm-rate <share>",
    help: "the most of people's files that may be marked",
    http: true,
  }),
  html: htmlField,
  ...commonFields,
});

export const detectResultSchema = detectionsSchema.extend({ model: modelSummarySchema, ...diagnostics });

export type DetectOptions = z.input<typeof input>;
export type DetectInput = Parsed<typeof input>;
export type DetectResult = z.infer<typeof detectResultSchema>;

export const detectOperation: Operation<typeof input, DetectResult> = {
  name: "detect",
  summary: "say whether files resemble a machine's work, or decline to",
  input,
  result: detectResultSchema,
  load: async () => ({
    ...(await import("./detect.ts")).detectImplementation,
    page: async (result) => (await import("../pages/detection.tsx")).detectionReport(result),
  }),
};
