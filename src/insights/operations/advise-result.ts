import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { advisedFileSchema } from "../advice/schema.ts";
import { assessmentSchema } from "../causes/schema.ts";

export const adviseResultSchema = z.object({
  results: z.array(advisedFileSchema),
  seed: z.number(),
  ...diagnostics,
});

export const recommenderResultSchema = z.object({
  /** One for each language with enough solutions. */
  assessments: z.array(assessmentSchema),
  /** Of the thesis's set: how many files have a quality under 0.1, from 0.1 to 0.2, and so on. */
  bins: z.array(z.number()).optional(),
  output: z.string().optional(),
  seed: z.number(),
  ...diagnostics,
});

export type AdviseResult = z.infer<typeof adviseResultSchema>;
export type RecommenderResult = z.infer<typeof recommenderResultSchema>;
