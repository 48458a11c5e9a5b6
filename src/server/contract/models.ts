import { z } from "zod";
import { modelSummarySchema } from "../../attribution/operations/model-summary.ts";
import { derivedSchema, idSchema, nameSchema, sourceSchema } from "./common.ts";

export const modelSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    createdAt: z.string(),
    /** `authors` serves attribute, explain and verify; `detector`, detect; the others, Insights. */
    kind: z.enum(["authors", "detector", "study", "recommender"]),
    bytes: z.number(),
    /** The corpus that it was trained on here, and is deleted with. */
    corpus: idSchema.optional(),
    /** Set for the kinds `authors` and `detector`. */
    summary: modelSummarySchema.optional(),
    /** For a study's model, the attribute whose groups it tells apart. */
    attribute: z.string().optional(),
    /** What would be deleted with it. */
    derived: derivedSchema,
  })
  .meta({ id: "Model" });

export const newModelSchema = z.strictObject({ name: nameSchema, source: sourceSchema });

export type ModelResource = z.infer<typeof modelSchema>;
export type NewModel = z.infer<typeof newModelSchema>;
