import { z } from "zod";
import { field, reworded } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import {
  commonFields,
  corpusField,
  runningFields,
  savedEncoderFields,
} from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { changedModelFields } from "./fields.ts";
import { writtenModelSchema } from "./model-summary.ts";

const input = z.strictObject({
  ...changedModelFields,
  corpus: reworded(corpusField, { help: "the work to add" }),
  author: field(value.text.optional(), {
    flag: "--author <name>",
    help: "take every file for this person's",
  }),
  ...savedEncoderFields,
  ...runningFields("run the programs, in a sandbox, for a model that was trained with --run"),
  ...commonFields,
});

export const enrolResultSchema = writtenModelSchema.extend({
  added: z.object({ authors: z.number(), names: z.array(z.string()), documents: z.number() }),
});

export type EnrolOptions = z.input<typeof input>;
export type EnrolInput = Parsed<typeof input>;
export type EnrolResult = z.infer<typeof enrolResultSchema>;

export const enrolOperation: Operation<typeof input, EnrolResult> = {
  name: "enrol",
  summary: "add authors or files to a model, without training",
  input,
  result: enrolResultSchema,
  alias: "enroll",
  load: async () => (await import("./enrol.ts")).enrolImplementation,
};
