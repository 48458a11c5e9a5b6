import { z } from "zod";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";

const missingSampleSchema = z.object({
  task: z.string(),
  sample: z.number(),
  cause: z.enum(["empty", "refused", "cut-off", "no-code", "duplicate", "failed"]),
  reason: z.string(),
});

export const collectMachineResultSchema = z.object({
  output: z.string(),
  /** Without its login and query. */
  endpoint: z.string(),
  generator: z.string(),
  language: z.string(),
  tasks: z.number(),
  /** The samples asked for are those written now, those there from `earlier` runs, and those `missing`. */
  written: z.number(),
  earlier: z.number(),
  missing: z.array(missingSampleSchema),
  ...diagnostics,
});

export type MissingSample = z.infer<typeof missingSampleSchema>;
export type CollectMachineResult = z.infer<typeof collectMachineResultSchema>;

const collected = {
  output: z.string(),
  /** In the whole corpus. */
  authors: z.number(),
  /** Records written now, and those there from earlier runs. */
  written: z.number(),
  earlier: z.number(),
  /** Skipped entries of the ledger that another run may yet collect. */
  failed: z.number(),
  ...diagnostics,
};

/** Of `collect git` and `collect github`. */
export const collectBlameResultSchema = z.object({
  repositories: z.array(z.object({ name: z.string(), commit: z.string() })),
  ...collected,
});
export const collectCodeforcesResultSchema = z.object(collected);

export type CollectBlameResult = z.infer<typeof collectBlameResultSchema>;
export type CollectCodeforcesResult = z.infer<typeof collectCodeforcesResultSchema>;
