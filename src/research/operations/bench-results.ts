import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";

export const featuresResultSchema = z.object({
  method: z.string(),
  format: z.enum(["csv", "sparse"]),
  /** The files written. */
  outputs: z.array(z.string()),
  rows: z.number(),
  columns: z.array(z.object({ name: z.string(), category: z.string() })),
  nonZeros: z.number(),
  ...diagnostics,
});

const partsSchema = z.array(
  z.object({ name: z.string(), summary: z.string(), defaults: z.record(z.string(), z.unknown()) }),
);

export const methodsResultSchema = z.object({
  methods: z.array(
    z.object({
      name: z.string(),
      summary: z.string(),
      learner: z.string(),
      /** Those that it uses, and all that `features` can choose from. */
      features: z.array(z.string()),
      featureChoices: z.array(z.string()),
      /** Missing for a method that is not made of named columns. */
      recipe: z.record(z.string(), z.unknown()).optional(),
    }),
  ),
  learners: partsSchema,
  featureSets: partsSchema,
  steps: partsSchema,
});

export type FeaturesResult = z.infer<typeof featuresResultSchema>;
export type MethodsResult = z.infer<typeof methodsResultSchema>;
