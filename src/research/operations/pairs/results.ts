import { z } from "zod";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { parts, splits } from "../../pairs/pair.ts";
import { scoreSchema } from "../../pairs/scoring.ts";

export const buildPairsResultSchema = z.object({
  output: z.string(),
  split: z.enum(splits),
  seed: z.number(),
  threshold: z.number(),
  minSimilarity: z.number(),
  /** The expertise that targets' authors have, and the attribute that gave regions, where either played a part. */
  targetExpertise: z.string().optional(),
  regionAttribute: z.string().optional(),
  parts: z.array(
    z.object({
      part: z.enum(parts),
      tasks: z.number(),
      transformation: z.number(),
      identity: z.number(),
      /** The distinct targets of its transformation pairs. */
      targets: z.number(),
    }),
  ),
  /** The ledger's reasons for skipping, the commonest first. */
  leftOut: z.array(z.object({ reason: z.string(), files: z.number() })),
  ...diagnostics,
});

export const scorePairsResultSchema = z.object({
  split: z.enum(splits),
  part: z.enum([...parts, "all"]),
  tokens: z.enum(["code", "spaces"]),
  tasks: z.number(),
  /** The generators are `copy`, `rules`, each file of outputs by its path, and `endpoint`. */
  scores: z.array(scoreSchema),
  /** The model that `endpoint` stands for, and each pair that it gave no program for. */
  endpoint: z
    .object({
      model: z.string().optional(),
      missing: z.array(z.object({ id: z.string(), reason: z.string() })),
    })
    .optional(),
  ...diagnostics,
});

export type BuildPairsResult = z.infer<typeof buildPairsResultSchema>;
export type ScorePairsResult = z.infer<typeof scorePairsResultSchema>;
