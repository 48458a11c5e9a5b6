import { z } from "zod";
import { runStatuses } from "../../../core/running.ts";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";

const profileSchema = z.object({
  status: z.enum(runStatuses),
  reason: z.string().optional(),
  environment: z.string(),
  features: z.record(z.string(), z.number()),
});

/** With one program, its profile also stands at the top. */
export const profileResultSchema = profileSchema.partial().extend({
  results: z.array(
    profileSchema.extend({
      id: z.string(),
      language: z.string(),
      task: z.string().optional(),
      /** The name of the task's input that it ran on. */
      input: z.string().optional(),
    }),
  ),
  ...diagnostics,
});

export type ProfileResult = z.infer<typeof profileResultSchema>;
