import { z } from "zod";

const candidateSchema = z.object({
  author: z.string(),
  /** Supposing that the author is one of the model's. */
  probability: z.number(),
  score: z.number(),
  /** The id of this author's most similar known file. */
  nearest: z.string().optional(),
});

const common = {
  id: z.string(),
  sha256: z.string(),
  candidates: z.array(candidateSchema),
  /** From a model with dynamic features: whether they were used on this file. */
  dynamic: z.boolean().optional(),
  /** From a model with an encoder's features: whether they were used. */
  encoded: z.boolean().optional(),
};

export const attributionSchema = z.discriminatedUnion("verdict", [
  z.object({ ...common, verdict: z.literal("attributed"), author: z.string() }),
  z.object({ ...common, verdict: z.literal("none-of-these") }),
  z.object({ ...common, verdict: z.literal("not-enough-evidence"), reason: z.string() }),
]);

export type Candidate = z.infer<typeof candidateSchema>;
export type Attribution = z.infer<typeof attributionSchema>;
