import { z } from "zod";
import { closedSetScoresSchema, intervalSchema } from "../closed-set-schema.ts";
import { keptSchema, sideSchema } from "../modalities/schema.ts";

export const contenderSchema = closedSetScoresSchema.extend({
  name: z.string(),
  learner: z.string(),
  side: sideSchema.optional(),
  kept: keptSchema.optional(),
  /** Macro, one against the rest. Missing if no fold tests two authors. */
  auc: z.number().optional(),
  /** Missing for the most accurate contender. */
  againstBest: z
    .object({
      /** Its accuracy less the best one's, with a 95% bootstrap interval over authors. */
      difference: z.number(),
      interval: intervalSchema,
      /** Two-sided, by exact permutation over authors. */
      p: z.number(),
      /** Adjusted by Holm's method, over all pairs of contenders. */
      adjustedP: z.number(),
    })
    .optional(),
});

export type Contender = z.infer<typeof contenderSchema>;
