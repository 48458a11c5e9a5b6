import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { reworded } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { commonFields, htmlField } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import { findingSchema } from "../audit/finding-schema.ts";
import { protocolFields } from "./fields.ts";

const input = z.strictObject({
  ...protocolFields,
  split: reworded(protocolFields.split, { unlessSet: "k-fold" }),
  html: htmlField,
  ...commonFields,
});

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

export type AuditOptions = z.input<typeof input>;
export type AuditInput = Parsed<typeof input>;
export type AuditResult = z.infer<typeof auditResultSchema>;

export const auditOperation: Operation<typeof input, AuditResult> = {
  name: "audit",
  summary: "find what would inflate a result on a corpus",
  input,
  result: auditResultSchema,
  load: async () => ({
    ...(await import("./audit.ts")).auditImplementation,
    page: async (result) => (await import("../audit/page.tsx")).auditReport(result),
  }),
};
