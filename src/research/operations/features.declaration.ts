import { z } from "zod";
import { methodFields } from "../../attribution/operations/fields.ts";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { commonFields, corpusField, runningFields, seedField } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";

const input = z.strictObject({
  corpus: reworded(corpusField, { help: "known work, on which the columns are fitted" }),
  output: field(value.path, { flag: "-o, --output <file>", help: "the table to write", role: "output" }),
  format: field(value.text.optional(), {
    flag: "--format <name>",
    help: "csv, or sparse for Matrix Market text",
    unlessSet: "sparse for .mtx, else csv",
  }),
  test: field(value.documents.default([]), {
    flag: "--test <input>",
    help: "more rows, which play no part in the fitting",
    role: "documents",
  }),
  method: field(value.method.default("metrics-ngrams"), {
    flag: "--method <name>",
    help: "one of `ductus methods`, or a recipe.json",
    role: "method",
  }),
  modality: methodFields.modality,
  fusion: reworded(methodFields.fusion, { flag: undefined }),
  features: methodFields.features,
  sideAttributes: methodFields.sideAttributes,
  seed: seedField,
  ...runningFields("also run the programs, in a sandbox, and write their dynamic features"),
  ...commonFields,
});

export const featuresResultSchema = z.object({
  method: z.string(),
  format: z.enum(["csv", "sparse"]),
  /** The files written. */
  outputs: z.array(z.string()),
  rows: z.number(),
  columns: z.array(z.object({ name: z.string(), category: z.string() })),
  nonZeros: z.number(),
  ...diagnostics,
});

export type FeaturesOptions = z.input<typeof input>;
export type FeaturesInput = Parsed<typeof input>;
export type FeaturesResult = z.infer<typeof featuresResultSchema>;

export const featuresOperation: Operation<typeof input, FeaturesResult> = {
  name: "features",
  summary: "write a method's named columns, for R or Python",
  input,
  result: featuresResultSchema,
  load: async () => (await import("./features.ts")).featuresImplementation,
};
