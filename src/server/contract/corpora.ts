import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { derivedSchema, idSchema, nameSchema, readingSchema, sourceSchema } from "./common.ts";
import { jobSchema } from "./jobs.ts";

const corpusSummarySchema = z.object({
  documents: z.number(),
  /** 0 for loose files, which can still serve as a reference or as people's work. */
  authors: z.number(),
  tasks: z.number(),
  languages: z.array(z.string()),
  /** `values` counts the distinct ones. */
  attributes: z.array(z.object({ name: z.string(), values: z.number() })),
  skipped: z.number(),
});

/** The result of the job that reads a corpus. */
export const corpusContentsSchema = z
  .object({
    summary: corpusSummarySchema,
    authors: z.array(z.object({ name: z.string(), documents: z.number() })),
    tasks: z.array(z.string()),
    warnings: diagnostics.warnings,
    /** The first 1,000 files that were skipped. */
    skipped: diagnostics.ledger,
  })
  .meta({ id: "CorpusContents" });

export const corpusSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    createdAt: z.string(),
    bytes: z.number(),
    ...readingSchema.shape,
    /** The job that reads it. Its result has the authors' names. */
    reading: jobSchema,
    /** Set once the corpus has been read. */
    summary: corpusSummarySchema.optional(),
    /** What would be deleted with it. */
    derived: derivedSchema,
  })
  .meta({ id: "Corpus" });

export const newCorpusSchema = readingSchema.extend({ name: nameSchema, source: sourceSchema });

export type CorpusResource = z.infer<typeof corpusSchema>;
export type CorpusSummary = z.infer<typeof corpusSummarySchema>;
export type CorpusContents = z.infer<typeof corpusContentsSchema>;
