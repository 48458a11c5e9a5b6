import { z } from "zod";
import { field } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import {
  commonFields,
  corpusField,
  encoderFields,
  runningFields,
  seedField,
} from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { DEFAULT_STRANGER_RATE } from "../../style/calibration/calibration.ts";
import { hardenField, methodFields } from "./fields.ts";
import { writtenModelSchema } from "./model-summary.ts";

const input = z.strictObject({
  corpus: corpusField,
  output: field(value.path, {
    flag: "-o, --output <model>",
    help: "the model file to write",
    role: "output",
  }),
  ...methodFields,
  ...encoderFields,
  seed: seedField,
  strangerRate: field(value.share.default(DEFAULT_STRANGER_RATE), {
    flag: "--stranger-rate <share>",
    help: "the most of strangers' files that may get a name",
    http: true,
  }),
  harden: hardenField,
  ...runningFields("also learn from how the programs run, in a sandbox"),
  ...commonFields,
});

export const trainResultSchema = writtenModelSchema;

export type TrainOptions = z.input<typeof input>;
export type TrainInput = Parsed<typeof input>;
export type TrainResult = z.infer<typeof trainResultSchema>;

export const trainOperation: Operation<typeof input, TrainResult> = {
  name: "train",
  summary: "learn the authors of a corpus, and write a model",
  input,
  result: trainResultSchema,
  load: async () => (await import("./train.ts")).trainImplementation,
};
