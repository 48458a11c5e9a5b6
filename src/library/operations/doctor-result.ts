import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";

const checkSchema = z.object({
  available: z.boolean(),
  /** What was found, or else what is wrong and the way out. */
  detail: z.string(),
});

export const doctorResultSchema = z.object({
  version: z.string(),
  node: z.string(),
  sandbox: checkSchema,
  /** Each is tried on a small program. Empty without a sandbox. */
  languages: z.array(checkSchema.extend({ language: z.string() })),
  cache: z.object({ folder: z.string(), profiles: z.number(), cleared: z.number().optional() }),
  /** The optional package, and the embeddings that are kept. */
  encoders: checkSchema.extend({
    cache: z.object({ folder: z.string(), entries: z.number(), cleared: z.number().optional() }),
  }),
  ...diagnostics,
});

export type DoctorResult = z.infer<typeof doctorResultSchema>;
