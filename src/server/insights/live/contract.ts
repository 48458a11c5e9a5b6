import { z } from "zod";
import { advisedFileSchema } from "../../../insights/advice/schema.ts";
import { assessmentSchema } from "../../../insights/causes/schema.ts";
import { measuredFileSchema } from "../../../insights/metrics/schema.ts";
import { idSchema } from "../../contract/common.ts";

/** In characters: some 3,000 lines. A class shares a few threads, so no one text may hold one for long. */
export const LONGEST_TEXT: number = 100_000;
export const MOST_STUDIES: number = 8;

export const textSchema = z.strictObject({
  source: z.string().max(LONGEST_TEXT, "longer than 100,000 characters; the command line takes longer files"),
  /** A file's name, which tells the language and whether it is a header. */
  name: z.string().max(255).optional(),
  /** Told from the name or the code, unless set. */
  language: z.string().max(50).optional(),
});

/** What to compare with. Where one is not set, it is what the server was started with. */
export const choiceSchema = z.strictObject({
  reference: z
    .union([z.enum(["none", "offered", "example"]), idSchema], "not none, offered, example or a corpus's id")
    .optional(),
  recommender: idSchema.optional(),
  studies: z.array(idSchema).max(MOST_STUDIES).optional(),
});

export const comparisonSchema = textSchema.extend({
  ...choiceSchema.shape,
  /** One of the reference's tasks. */
  task: z.string().max(500).optional(),
});

export const rewritingSchema = textSchema.extend({
  keepNames: z.boolean().optional(),
  removeNames: z.boolean().optional(),
});

export const inspectionSchema = z.object({ metrics: measuredFileSchema, advice: advisedFileSchema });

const entries = z.array(z.object({ id: z.string(), name: z.string() }));

export const menuSchema = z.object({
  longestSource: z.number(),
  /** The first is used unless another is chosen. */
  references: entries,
  recommenders: entries,
  studies: entries,
});

/** What a study measured on authors whom it had not seen. */
export const studySchema = z.object({
  attribute: z.string(),
  groups: z.array(z.string()),
  balancedAccuracy: z.number(),
  interval: z.tuple([z.number(), z.number()]),
  chance: z.number(),
  testedAuthors: z.number(),
});

export const basisSchema = z.object({
  solutions: z.number(),
  languages: z.array(z.string()),
  tasks: z.array(z.object({ name: z.string(), solutions: z.number() })),
  /** The recommenders' scores on tasks that they had not seen. */
  assessments: z.array(assessmentSchema),
  studies: z.array(studySchema),
});

export type Choice = z.infer<typeof choiceSchema>;
export type PeerComparison = z.infer<typeof comparisonSchema>;
export type Rewriting = z.infer<typeof rewritingSchema>;
export type Menu = z.infer<typeof menuSchema>;
export type Basis = z.infer<typeof basisSchema>;
