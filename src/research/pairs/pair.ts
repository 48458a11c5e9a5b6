import { z } from "zod";

export const parts = ["train", "validation", "test"] as const;
export const splits = ["by-task", "within-task"] as const;
export const pairKinds = ["transformation", "identity"] as const;

/** In characters. ROUGE-L takes time in the product of two lengths. */
export const LONGEST_PROGRAM: number = 100_000;

/** One line of a file of pairs. */
export const pairSchema = z.object({
  /** The format's version. It comes first, and marks the file as one of pairs. */
  ductusPair: z.literal(1),
  /** The id of the source. */
  id: z.string(),
  kind: z.enum(pairKinds),
  split: z.enum(splits),
  part: z.enum(parts),
  task: z.string(),
  language: z.string(),
  targetId: z.string(),
  similarity: z.number(),
  sourceQuality: z.number(),
  targetQuality: z.number(),
  source: z.string().max(LONGEST_PROGRAM),
  target: z.string().max(LONGEST_PROGRAM),
});

export type ProgramPair = z.infer<typeof pairSchema>;
export type UnsplitPair = Omit<ProgramPair, "ductusPair" | "split" | "part">;

export const PAIRS_START: string = '{"ductusPair":';
export const OUTPUTS_START: string = '{"ductusOutput":';

export const WITHIN_TASK_CAUTION: string =
  "The pairs are split within each task, so test targets are also training targets and a generator can score by memorising them. The default, --split by-task, has no such leak.";
