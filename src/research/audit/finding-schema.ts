import { z } from "zod";

/** How well one shortcut alone names the authors of held-out files. Shares are fractions. */
const leakSchema = z.object({
  tested: z.number(),
  /** Files for which the shortcut offered a name. */
  answered: z.number(),
  right: z.number(),
  /** `right` of `tested`: a file with no name counts as wrong. */
  accuracy: z.number(),
  chance: z.number(),
});

export const exampleSchema = z.object({
  /** The shared text or name, or what the files have in common. Cut short where long. */
  text: z.string(),
  /** The first few authors and ids, and how many there are. */
  authors: z.array(z.string()),
  authorCount: z.number(),
  ids: z.array(z.string()),
  fileCount: z.number(),
});

export const findingSchema = z.object({
  kind: z.enum([
    "duplicates",
    "near-duplicates",
    "packages",
    "identities",
    "comments",
    "templates",
    "tasks",
    "imbalance",
    "tabs",
    "trailing-spaces",
    "final-newline",
    "line-endings",
    "length",
  ]),
  severity: z.enum(["high", "medium", "low"]),
  title: z.string(),
  summary: z.string(),
  /** Counts, by their labels. */
  figures: z.record(z.string(), z.number()),
  leak: leakSchema,
  examples: z.array(exampleSchema),
  advice: z.string(),
});

export type Leak = z.infer<typeof leakSchema>;
export type AuditExample = z.infer<typeof exampleSchema>;
export type AuditFinding = z.infer<typeof findingSchema>;
