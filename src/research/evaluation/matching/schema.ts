import { z } from "zod";
import { intervalSchema, partScoresSchema } from "../closed-set-schema.ts";

const pairScores = {
  auc: z.number(),
  /** The mean of the two kinds' accuracies, where a probability over a half says "same". */
  balancedAccuracy: z.number(),
};

/** The scores on pairs of files by authors that the matcher never saw. */
export const pairsSchema = z.object({
  folds: z.number(),
  authors: z.number(),
  samePairs: z.number(),
  differentPairs: z.number(),
  /** The all-pairs accuracy of always answering "different". */
  alwaysDifferent: z.number(),
  contenders: z.array(
    z.object({
      name: z.string(),
      ...pairScores,
      aucInterval: intervalSchema,
      eer: z.number(),
      allPairsAccuracy: z.number(),
      epochs: z.array(z.object({ epoch: z.number(), ...pairScores })),
    }),
  ),
});

/** The mean size of each input's weights in the first layer. */
export const weightsSchema = z.object({
  contender: z.string(),
  /** The same mean before any training. */
  start: z.number(),
  ranking: z.array(z.object({ name: z.string(), category: z.string(), weight: z.number() })),
});

export const baselinesSchema = z.array(
  partScoresSchema.extend({ contender: z.string(), authors: z.number(), top5: z.number(), fits: z.number() }),
);

/** Seconds to take in one more author, who has `newFiles`, after the files are read. */
export const enrolmentSchema = z.object({
  contender: z.string(),
  newFiles: z.number(),
  points: z.array(z.object({ files: z.number(), enrolling: z.number(), retraining: z.number() })),
});

export type PairResults = z.infer<typeof pairsSchema>;
export type Weights = z.infer<typeof weightsSchema>;
