import { z } from "zod";
import { runStatuses } from "../../../core/running.ts";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import { commonFields, inputsField, sandboxFields } from "../../../platform/operation/options.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";

const input = z.strictObject({
  inputs: reworded(inputsField, {
    help: "Python, C, C++ or Java: files, folders, archives or JSON Lines files",
  }),
  stdin: field(value.path.optional(), {
    flag: "--stdin <file>",
    help: 'the standard input for every program; "-" for that of ductus',
    role: "input",
  }),
  ...sandboxFields,
  ...commonFields,
});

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

export type ProfileOptions = z.input<typeof input>;
export type ProfileInput = Parsed<typeof input>;
export type ProfileResult = z.infer<typeof profileResultSchema>;

export const profileOperation: Operation<typeof input, ProfileResult> = {
  name: "profile",
  summary: "run programs in a sandbox, and measure their calls, time and memory",
  input,
  result: profileResultSchema,
  load: async () => (await import("./profile.ts")).profileImplementation,
};
