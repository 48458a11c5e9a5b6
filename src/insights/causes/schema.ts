import { z } from "zod";
import { encoderIdentitySchema } from "../../core/encoder.ts";
import { CAUSES } from "./causes.ts";

/** The scores of one label, with 1 as the positive class. */
const labelScoresSchema = z.object({
  cause: z.enum(CAUSES),
  /** `confusion[actual][predicted]`. */
  confusion: z.tuple([z.tuple([z.number(), z.number()]), z.tuple([z.number(), z.number()])]),
  /** Null where every file has the same label. Always answering the majority gives 0.5. */
  balancedAccuracy: z.number().nullable(),
  precision: z.number(),
  recall: z.number(),
  f1: z.number(),
  /** The F1 of always giving the answer that is commonest in the training files. */
  majorityF1: z.number(),
});

/** Measured on tasks that were held out whole. */
export const assessmentSchema = z.object({
  language: z.string(),
  tasks: z.number(),
  files: z.number(),
  folds: z.number(),
  /** The encoder whose vector for each file is added after the other columns. */
  encoder: encoderIdentitySchema.optional(),
  labels: z.array(labelScoresSchema).length(CAUSES.length),
});

const fittedSchema = z.object({
  centres: z.array(z.number()),
  deviations: z.array(z.number()),
  /** For each label, the share of training files that have it, and a logistic model unless all or none do. */
  labels: z
    .array(z.object({ share: z.number(), weights: z.array(z.number()).optional() }))
    .length(CAUSES.length),
});

export const recommenderSchema = z.object({ assessment: assessmentSchema, fitted: fittedSchema });

export type LabelScores = z.infer<typeof labelScoresSchema>;
export type Assessment = z.infer<typeof assessmentSchema>;
export type FittedLabels = z.infer<typeof fittedSchema>;
export type Recommender = z.infer<typeof recommenderSchema>;
