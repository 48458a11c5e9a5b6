import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { findingSchema } from "../audit/finding-schema.ts";

export const auditResultSchema = z.object({
  /** The worst first. */
  findings: z.array(findingSchema),
  /** A split's name, or "held-out" for a test corpus. */
  split: z.string(),
  folds: z.number(),
  seed: z.number(),
  /** These two take in the test corpus. */
  authors: z.number(),
  documents: z.number(),
  ...diagnostics,
});

export type AuditResult = z.infer<typeof auditResultSchema>;
