import { z } from "zod";
import type { Operation } from "../../platform/operation/operation.ts";

const input = z.strictObject({});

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

export type MethodsResult = z.infer<typeof methodsResultSchema>;

export const methodsOperation: Operation<typeof input, MethodsResult> = {
  name: "methods",
  summary: "list the methods, learners, feature sets and steps",
  input,
  result: methodsResultSchema,
  async load() {
    const { methods } = await import("./methods.ts");
    return { run: async () => methods(), text: (await import("./methods.text.ts")).methodsText };
  },
};
