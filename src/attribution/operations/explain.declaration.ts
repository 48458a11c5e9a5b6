import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { field, withNotation } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { commonFields, htmlField } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { explanationSchema } from "../explanation/schema.ts";
import { modelField, strangerRateField } from "./fields.ts";
import { modelSummarySchema } from "./model-summary.ts";

const { language, dateOrder, nameEncoding } = commonFields;
const reading = withNotation(z.strictObject({ language, dateOrder, nameEncoding }), {
  name: "an object with any of language, dateOrder and nameEncoding",
});

const input = z.strictObject({
  model: modelField,
  file: field(value.oneOr(value.documents), {
    flag: "<file...>",
    help: "the questioned file, with any that attribute read beside it",
    role: "documents",
    http: true,
  }),
  corpus: field(value.documents.optional(), {
    flag: "--corpus <path>",
    help: "the known files, to show the nearest and find copied lines",
    role: "corpus",
    http: true,
  }),
  corpusReading: field(reading.optional(), {
    help: "how to read `corpus`, where that differs from how `file` is read",
  }),
  document: field(value.text.optional(), {
    flag: "--document <id>",
    help: "the one that is meant, where the files hold several",
    http: { maxLength: 2000 },
  }),
  author: field(value.text.optional(), {
    flag: "--author <name>",
    help: "the candidate to weigh",
    unlessSet: "the best match",
    http: true,
  }),
  top: field(value.wholeNumber(1, 1_000_000).optional(), { help: "how many candidates to list" }),
  strangerRate: strangerRateField,
  html: htmlField,
  ...commonFields,
});

export const explainResultSchema = explanationSchema.extend({ model: modelSummarySchema, ...diagnostics });

export type ExplainOptions = z.input<typeof input>;
export type ExplainInput = Parsed<typeof input>;
export type ExplainResult = z.infer<typeof explainResultSchema>;

export const explainOperation: Operation<typeof input, ExplainResult> = {
  name: "explain",
  summary: "show the lines and habits behind one file's verdict",
  input,
  result: explainResultSchema,
  load: async () => ({
    ...(await import("./explain.ts")).explainImplementation,
    page: async (result) =>
      (await import("../pages/explanation.tsx")).explanationReport(result, result.model.seed),
  }),
};
