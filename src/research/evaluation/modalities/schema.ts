import { z } from "zod";
import { partScoresSchema } from "../closed-set-schema.ts";

/** Which part of each document a contender reads. Those `of` the same method and learner belong side by side. */
export const sideSchema = z.object({
  of: z.string(),
  modality: z.enum(["fused", "prose", "code"]),
  fusion: z.enum(["early", "late", "hybrid"]).optional(),
});

/** How many of each part's columns reach the learner, as a mean over the folds. */
export const keptSchema = z.object({ prose: z.number(), code: z.number() });

/** The sparsity of the first fold's training files, before scaling and selection. */
export const sparsitySchema = z.array(
  z.object({
    modality: z.enum(["prose", "code"]),
    rows: z.number(),
    columns: z.number(),
    nonZeros: z.number(),
    cells: z.number(),
    zeroShare: z.number(),
  }),
);

export const cloudsSchema = z.object({
  /** How many have prose. Only those with the most documents get a cloud. */
  authors: z.number(),
  shown: z.array(
    z.object({
      author: z.string(),
      documents: z.number(),
      words: z.array(z.object({ word: z.string(), count: z.number() })),
    }),
  ),
});

export const documentCurvesSchema = z.object({
  folds: z.number(),
  /** `fixed` points all have the same authors. The others have all who have `size` training documents. */
  points: z.array(
    partScoresSchema.extend({
      contender: z.string(),
      authorSet: z.enum(["fixed", "shrinking"]),
      size: z.number(),
      authors: z.number(),
    }),
  ),
});

export type Side = z.infer<typeof sideSchema>;
export type KeptColumns = z.infer<typeof keptSchema>;
export type Clouds = z.infer<typeof cloudsSchema>;
export type DocumentCurves = z.infer<typeof documentCurvesSchema>;
