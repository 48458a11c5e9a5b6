import { z } from "zod";
import { intervalSchema, partScoresSchema } from "../closed-set-schema.ts";

/** The cells that are not zero, largest first. */
const confusionSchema = z.array(z.object({ author: z.string(), named: z.string(), count: z.number() }));

const perAuthorSchema = z.object({
  /** Best first. Accuracy is recall, and its interval is Wilson's over the author's files. */
  authors: z.array(
    z.object({
      author: z.string(),
      files: z.number(),
      tested: z.number(),
      accuracy: z.number(),
      interval: intervalSchema,
    }),
  ),
  bands: z.array(z.object({ band: z.string(), authors: z.number() })),
});

const perAttributeSchema = z.object({
  attribute: z.string(),
  groups: z.array(
    partScoresSchema.extend({
      /** Missing for the files that have none. */
      value: z.string().optional(),
      files: z.number(),
      authors: z.number(),
      /** Authors by their accuracy within the group. */
      above80: z.number(),
      notAbove80: z.number(),
    }),
  ),
});

const wordsSchema = z.object({
  /** How many were counted: all, or a sample of a large corpus. */
  files: z.number(),
  commonest: z.array(
    z.object({
      word: z.string(),
      count: z.number(),
      /** Its own column is among the 15 most important. Missing if importance was not measured. */
      topFeature: z.boolean().optional(),
    }),
  ),
});

export const breakdownsSchema = z.object({
  confusion: confusionSchema,
  perAuthor: perAuthorSchema,
  perAttribute: z.array(perAttributeSchema),
  words: wordsSchema,
});

export type Breakdowns = z.infer<typeof breakdownsSchema>;
