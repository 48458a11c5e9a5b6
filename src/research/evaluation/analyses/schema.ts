import { z } from "zod";
import { intervalSchema, partScoresSchema } from "../closed-set-schema.ts";
import { baselinesSchema, enrolmentSchema, pairsSchema, weightsSchema } from "../matching/schema.ts";
import { cloudsSchema, documentCurvesSchema, sparsitySchema } from "../modalities/schema.ts";

/** What an analysis was run on, which may be less than the main run. */
const basis = { contender: z.string(), folds: z.number(), authors: z.number() };
const column = { name: z.string(), category: z.string() };

const importanceSchema = z.object({
  ...basis,
  /** Of all the `columns`, how many were `tried` in each fold, and how often. */
  columns: z.number(),
  tried: z.number(),
  shuffles: z.number(),
  tested: z.number(),
  /** Most important first: what shuffling it takes from the accuracy, and from the true author's probability. */
  ranking: z.array(
    z.object({
      ...column,
      drop: z.number(),
      interval: intervalSchema,
      probabilityDrop: z.number(),
      probabilityInterval: intervalSchema,
    }),
  ),
});

const gainSchema = z.object({
  ...basis,
  files: z.number(),
  /** The entropy of the authors, which is the most that a column could tell. All figures are in bits. */
  entropy: z.number(),
  /** The best columns of each category, best first. `byChance` is the gain with the authors shuffled. */
  ranking: z.array(z.object({ ...column, gain: z.number(), byChance: z.number() })),
});

const withKappa = partScoresSchema.extend({ kappa: z.number() });

const reducedSchema = z.object({
  ...basis,
  columns: z.number(),
  /** How many columns the forest ranked: all, or those of most information gain. */
  ranked: z.number(),
  learners: z.array(z.object({ learner: z.string(), full: withKappa, reduced: withKappa })),
  /** The chosen columns, with the number of folds that chose each. */
  chosen: z.array(z.object({ ...column, folds: z.number() })),
});

const lengthsSchema = z.object({
  ...basis,
  unit: z.enum(["tokens", "characters"]),
  points: z.array(partScoresSchema.extend({ lengths: z.array(z.number()) })),
});

const curveSchema = z.object({
  ...basis,
  points: z.array(partScoresSchema.extend({ size: z.number(), fits: z.number() })),
});

export const analysesSchema = z.object({
  importance: importanceSchema.optional(),
  gain: gainSchema.optional(),
  reduced: reducedSchema.optional(),
  n: lengthsSchema.optional(),
  authors: curveSchema.optional(),
  files: curveSchema.optional(),
  sparsity: sparsitySchema.optional(),
  documents: documentCurvesSchema.optional(),
  clouds: cloudsSchema.optional(),
  pairs: pairsSchema.optional(),
  weights: weightsSchema.optional(),
  baselines: baselinesSchema.optional(),
  enrolment: enrolmentSchema.optional(),
  /** The analyses that were asked for and do not apply. */
  omitted: z.array(z.object({ analysis: z.string(), reason: z.string() })),
});

export type Analyses = z.infer<typeof analysesSchema>;
export type AnalysisBasis = z.infer<z.ZodObject<typeof basis>>;
export type Curve = z.infer<typeof curveSchema>;
