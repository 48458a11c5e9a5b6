import { type ZodType, z } from "zod";
import { screenOperation } from "../../courses/operations/screen.declaration.ts";
import { derivedSetSchema } from "../insights/sets/contract.ts";
import { corpusContentsSchema } from "./corpora.ts";
import { previewSchema } from "./courses.ts";
import { modelSchema } from "./models.ts";
import { servedOperations } from "./operations.ts";

const operations = [screenOperation, ...Object.values(servedOperations).map(({ operation }) => operation)];

/** One for each kind of job. */
export const resultSchema: ZodType = z.union([
  ...operations.map(({ name, result }) =>
    result.meta({ id: `${name[0]!.toUpperCase()}${name.slice(1)}Result` }),
  ),
  previewSchema,
  corpusContentsSchema,
  modelSchema.pick({ name: true, kind: true, summary: true, attribute: true }).meta({ id: "ImportedModel" }),
  derivedSetSchema,
]);
