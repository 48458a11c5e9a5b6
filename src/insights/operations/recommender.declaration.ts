import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import {
  commonFields,
  corpusField,
  encoderFields,
  htmlField,
  seedField,
} from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { assessmentSchema } from "../causes/schema.ts";

const input = z.strictObject({
  corpus: reworded(corpusField, { help: "solutions of several tasks" }),
  output: field(value.path.optional(), {
    flag: "-o, --output <file>",
    help: "save it, for advise --recommender",
    role: "output",
  }),
  thesis: field(value.toggle.optional(), {
    flag: "--thesis",
    help: "use the published set and labels, in which blank lines and includes count",
  }),
  export: field(value.path.optional(), {
    flag: "--export <file>",
    help: "also write the labelled files as JSON Lines",
    role: "output",
  }),
  ...encoderFields,
  html: htmlField,
  seed: seedField,
  ...commonFields,
});

export const recommenderResultSchema = z.object({
  /** One for each language with enough solutions. */
  assessments: z.array(assessmentSchema),
  /** With `thesis`: how many files have a quality under 0.1, from 0.1 to 0.2, and so on. */
  bins: z.array(z.number()).optional(),
  output: z.string().optional(),
  seed: z.number(),
  ...diagnostics,
});

export type RecommenderOptions = z.input<typeof input>;
export type RecommenderInput = Parsed<typeof input>;
export type RecommenderResult = z.infer<typeof recommenderResultSchema>;

export const recommenderOperation: Operation<typeof input, RecommenderResult> = {
  name: "recommender",
  summary: "train the recommender that advise uses for new tasks, and measure it",
  input,
  result: recommenderResultSchema,
  load: async () => ({
    ...(await import("./recommender.ts")).recommenderImplementation,
    page: async (result) => (await import("../pages/recommender.tsx")).recommenderReport(result),
  }),
};
