import { z } from "zod";
import { fileMatchSchema } from "../../copies/schema.ts";
import { habitChangeSchema, questionSchema } from "../contrast/schema.ts";

const lineSchema = z.object({
  /** From 1. */
  number: z.number(),
  text: z.string(),
  /** From -3 to 3. Below zero speaks against the student's own authorship. */
  shade: z.number().optional(),
  /** It is in a passage that the two files share. */
  shared: z.boolean().optional(),
  starter: z.boolean().optional(),
  /** The text with people's names hidden, where that differs. */
  printed: z.string().optional(),
});

/** A file, or as much of it as is shown. */
const listingSchema = z.object({
  assignment: z.string().optional(),
  file: z.string(),
  /** The path with people's names hidden, where that differs. */
  printedFile: z.string().optional(),
  totalLines: z.number(),
  lines: z.array(lineSchema),
});

const comparisonSchema = z.object({
  own: listingSchema,
  /** The student's most similar other file, the file that shares the code, or the sample's. */
  beside: listingSchema.optional(),
  /** For a copy: whose file that is, and the rare things that both files have. */
  owner: z.string().optional(),
  details: fileMatchSchema.shape.details.optional(),
});

const raritySchema = z.object({
  kind: z.enum(["construct", "call", "library"]),
  /** Words for a construct, and code for the others. */
  name: z.string(),
  /** Where it is first used. */
  file: z.string(),
  line: z.number(),
  /** How many classmates use it anywhere in the course. */
  classmates: z.number(),
  inSample: z.boolean().optional(),
});

/** What a person can check about a finding. The finding does not come from it. */
export const findingEvidenceSchema = z.object({
  /** What the work is set against: the student's other work or, if there is none, the class's. */
  baseline: z.enum(["own", "class"]),
  /** What is rare in the class, and absent from the student's other work. */
  rarities: z.array(raritySchema),
  classmates: z.number(),
  /** How the language and form of names and comments differ from the baseline, and other choices of wording. */
  wording: z.array(
    habitChangeSchema.extend({
      examples: z.object({ before: z.array(z.string()), now: z.array(z.string()) }).optional(),
    }),
  ),
  /** What the shades of lines compare with. It is missing where lines have none. */
  shadedBy: z.enum(["own", "sample"]).optional(),
  /** At most four of the finding's files. */
  comparisons: z.array(comparisonSchema),
  questions: z.array(questionSchema),
  layout: z.array(habitChangeSchema),
  /** Set where labels stand for the words that might identify someone. */
  masked: z.boolean().optional(),
});

export type FindingEvidence = z.infer<typeof findingEvidenceSchema>;
export type FileListing = z.infer<typeof listingSchema>;
export type FileComparison = z.infer<typeof comparisonSchema>;
export type Rarity = z.infer<typeof raritySchema>;
export type WordingChange = FindingEvidence["wording"][number];
