import { z } from "zod";
import { field } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { listenerFields } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { changedModelFields } from "./fields.ts";
import { writtenModelSchema } from "./model-summary.ts";

const input = z.strictObject({
  ...changedModelFields,
  authors: field(value.list(value.text), { flag: "<author...>", help: "the names to remove" }),
  ...listenerFields,
});

export const forgetResultSchema = writtenModelSchema.extend({
  /** `trainedOn` counts the removed files that the weights were learned from. */
  removed: z.object({ authors: z.number(), documents: z.number(), trainedOn: z.number() }),
  /** What of them stays in the model, and how to be rid of it. */
  remains: z.string(),
});

export type ForgetOptions = z.input<typeof input>;
export type ForgetInput = Parsed<typeof input>;
export type ForgetResult = z.infer<typeof forgetResultSchema>;

export const forgetOperation: Operation<typeof input, ForgetResult> = {
  name: "forget",
  summary: "remove authors from a model, and say what of them stays",
  input,
  result: forgetResultSchema,
  load: async () => (await import("./forget.ts")).forgetImplementation,
};
