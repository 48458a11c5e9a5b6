import { z } from "zod";
import { tallySchema } from "../../../style/habits/tally.ts";

const excerptSchema = z.object({
  assignment: z.string(),
  /** The file's path within the submission. */
  file: z.string(),
  /** The number of the first line shown. */
  firstLine: z.number(),
  lines: z.array(z.object({ text: z.string(), starter: z.boolean().optional() })),
});

export const habitChangeSchema = z.object({
  name: z.string(),
  description: z.string(),
  before: tallySchema,
  now: tallySchema,
});

export const questionSchema = z.object({ file: z.string(), line: z.number(), question: z.string() });

export const contrastSchema = z.object({
  /** The most telling first. */
  habits: z.array(habitChangeSchema),
  earlier: excerptSchema,
  screened: excerptSchema,
  /** Set where labels stand for the words that might identify someone. */
  masked: z.boolean().optional(),
  /** About the screened code, to ask in a conversation. */
  questions: z.array(questionSchema),
});

export type HabitChange = z.infer<typeof habitChangeSchema>;
export type Question = z.infer<typeof questionSchema>;
export type Contrast = z.infer<typeof contrastSchema>;
