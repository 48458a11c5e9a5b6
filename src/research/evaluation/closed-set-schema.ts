import { z } from "zod";

export const intervalSchema = z.tuple([z.number(), z.number()]);

/** Shares are fractions. */
export const closedSetScoresSchema = z.object({
  accuracy: z.number(),
  /** 95% bootstrap interval of the accuracy, over authors. */
  interval: intervalSchema,
  top5: z.number(),
  macroPrecision: z.number(),
  macroRecall: z.number(),
  macroF1: z.number(),
  kappa: z.number(),
  /** The accuracy of guessing at random, and of always naming the commonest author. */
  chance: z.number(),
  majority: z.number(),
  /** Predictions made, over all folds and repeats. */
  tested: z.number(),
});

/** The scores of a subset of the predictions. The interval is never narrower than its number of files allows. */
export const partScoresSchema = closedSetScoresSchema.pick({
  accuracy: true,
  interval: true,
  chance: true,
  tested: true,
});

export type PartScores = z.infer<typeof partScoresSchema>;
export type ClosedSetScores = z.infer<typeof closedSetScoresSchema>;
