import { z } from "zod";
import { encoderIdentitySchema } from "../../core/encoder.ts";
import { analysesSchema } from "./analyses/schema.ts";
import { breakdownsSchema } from "./breakdowns/schema.ts";
import { closedSetScoresSchema } from "./closed-set-schema.ts";
import { contenderSchema } from "./comparison/schema.ts";
import { disguiseScoresSchema, openSetScoresSchema, verificationScoresSchema } from "./evidence-schema.ts";

/** Every field but `contenders` and `analyses` describes the first contender. */
export const evaluationSchema = closedSetScoresSchema.extend({
  method: z.string(),
  hardened: z.boolean(),
  encoder: encoderIdentitySchema.optional(),
  /** A split's name, or "held-out" for a test corpus. */
  split: z.string(),
  folds: z.number(),
  repeats: z.number(),
  seed: z.number(),
  authors: z.number(),
  documents: z.number(),
  /** Held-out files that were not scored, since their authors had no training file. */
  unscored: z.number(),
  contenders: z.array(contenderSchema),
  ...breakdownsSchema.shape,
  analyses: analysesSchema,
  openSet: openSetScoresSchema.optional(),
  verification: verificationScoresSchema.optional(),
  disguised: z.array(disguiseScoresSchema).optional(),
});

export type Evaluation = z.infer<typeof evaluationSchema>;
