import { z } from "zod";
import { encoderIdentitySchema } from "../../core/encoder.ts";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { evaluationSchema } from "../../research/evaluation/evaluation-schema.ts";
import { attributionSchema } from "../attribution-schema.ts";
import { verificationSchema } from "../verification-schema.ts";

export const calibrationSummarySchema = z.discriminatedUnion("calibrated", [
  z.object({ calibrated: z.literal(false), reason: z.string() }),
  z.object({
    calibrated: z.literal(true),
    strangerRate: z.number(),
    measured: z.object({
      heldOut: z.enum(["tasks", "files"]),
      knownFiles: z.number(),
      strangerAuthors: z.number(),
      strangerFiles: z.number(),
      accuracy: z.number(),
      namedRightly: z.number(),
      strangersNamed: z.number(),
    }),
  }),
]);

export const modelSummarySchema = z.object({
  method: z.string(),
  seed: z.number(),
  hardened: z.boolean(),
  authors: z.number(),
  documents: z.number(),
  languages: z.array(z.string()),
  calibration: calibrationSummarySchema,
  /** Of a model with dynamic features: where its programs ran, any vote's weight, and the calibration for files that were run. */
  dynamic: z
    .object({
      environments: z.array(z.string()),
      weight: z.number().optional(),
      calibration: calibrationSummarySchema,
    })
    .optional(),
  /** Of a model with an encoder's features: which encoder, any vote's weight, and the calibration with it. */
  encoder: encoderIdentitySchema
    .extend({ weight: z.number().optional(), calibration: calibrationSummarySchema })
    .optional(),
});

export const trainResultSchema = modelSummarySchema.extend({
  output: z.string(),
  bytes: z.number(),
  ...diagnostics,
});

export const enrolResultSchema = trainResultSchema.extend({
  added: z.object({ authors: z.number(), names: z.array(z.string()), documents: z.number() }),
});

export const forgetResultSchema = trainResultSchema.extend({
  /** `trainedOn` counts the removed files that the weights were learned from. */
  removed: z.object({ authors: z.number(), documents: z.number(), trainedOn: z.number() }),
  /** What of them stays in the model, and how to be rid of it. */
  remains: z.string(),
});

export const attributeResultSchema = z.object({
  results: z.array(attributionSchema),
  model: modelSummarySchema,
  ...diagnostics,
});

export const verifyResultSchema = verificationSchema.extend({ seed: z.number(), ...diagnostics });

export const evaluateResultSchema = evaluationSchema.extend(diagnostics);

export type ModelSummary = z.infer<typeof modelSummarySchema>;
export type TrainResult = z.infer<typeof trainResultSchema>;
export type EnrolResult = z.infer<typeof enrolResultSchema>;
export type ForgetResult = z.infer<typeof forgetResultSchema>;
export type AttributeResult = z.infer<typeof attributeResultSchema>;
export type VerifyResult = z.infer<typeof verifyResultSchema>;
export type EvaluateResult = z.infer<typeof evaluateResultSchema>;
