import { z } from "zod";

const file = {
  id: z.string(),
  sha256: z.string(),
  /** As the input states them. The author plays no part in the grouping. */
  author: z.string().optional(),
  task: z.string().optional(),
};

const placedFileSchema = z.object({
  ...file,
  /** Missing where the file stands alone. */
  group: z.number().optional(),
  /** Its mean similarity to the rest of its group. */
  fit: z.number().optional(),
  x: z.number(),
  y: z.number(),
});

/** Similarities are 0 for an average pair of the files given, and 1 for copies. */
export const groupSchema = z.object({
  /** Groups are numbered from 1, largest first. */
  group: z.number(),
  size: z.number(),
  /** Copies of one text count once. */
  distinct: z.number(),
  /** The mean similarity between its distinct texts. */
  tightness: z.number(),
  /** The other group that it most resembles, and the mean similarity between their files. */
  nearest: z.object({ group: z.number(), similarity: z.number() }).optional(),
  x: z.number(),
  y: z.number(),
  radius: z.number(),
});

const agreementSchema = z.object({
  /** How many of the judged files state an author. */
  files: z.number(),
  authors: z.number(),
  /** Precision, recall and F1 are the B-cubed measures. */
  precision: z.number(),
  recall: z.number(),
  f1: z.number(),
  adjustedRand: z.number(),
});

export const clusteringSchema = z.object({
  basis: z.enum(["files", "model"]),
  /** Whether the caller set the number of groups. */
  forced: z.boolean(),
  seed: z.number(),
  groups: z.array(groupSchema),
  files: z.array(placedFileSchema),
  unjudged: z.array(z.object({ ...file, reason: z.string() })),
  agreement: agreementSchema.optional(),
});

export type PlacedFile = z.infer<typeof placedFileSchema>;
export type ClusterGroup = z.infer<typeof groupSchema>;
export type Agreement = z.infer<typeof agreementSchema>;
export type Clustering = z.infer<typeof clusteringSchema>;
