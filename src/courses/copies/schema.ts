import { z } from "zod";

const lineRange = z.tuple([z.number(), z.number()]);

/** The first and last line in each file, from 1. */
const passageSchema = z.object({ a: lineRange, b: lineRange });

const sharedDetailSchema = z.object({
  kind: z.enum(["comment", "unused", "number", "string", "spacing", "name"]),
  /** As the first file has it. */
  text: z.string(),
  /** Its line in each file. */
  lines: lineRange,
  /** How many people have it in this task, these two included. */
  people: z.number(),
});

export const fileMatchSchema = z.object({
  /** Positions in `files`. */
  a: z.number(),
  b: z.number(),
  score: z.number(),
  threshold: z.number(),
  passages: z.array(passageSchema),
  details: z.array(sharedDetailSchema),
});

const pairSchema = z.object({
  /** Students, or the ids of records and loose files. An archived one is always `b`. */
  a: z.string(),
  b: z.string(),
  task: z.string().optional(),
  /** From 0 to 1: how much of what is rare in the task their closest files share. */
  score: z.number(),
  flagged: z.boolean(),
  archived: z.boolean().optional(),
  /** Set where `b` is that student's own work from an archive. It is not flagged. */
  ownEarlierWork: z.boolean().optional(),
  /** When each was handed in, where both times are known. */
  times: z.tuple([z.string(), z.string()]).optional(),
  /** Who handed in first, which need not be who wrote it. */
  first: z.string().optional(),
  /** The files that match. It is empty for a pair that is listed only as someone's nearest. */
  files: z.array(fileMatchSchema),
});

export const copiesSchema = z.object({
  /** Highest score first. */
  pairs: z.array(pairSchema),
  /** The people whom flagged pairs connect, highest score first. */
  groups: z.array(z.object({ members: z.array(z.string()), task: z.string().optional(), score: z.number() })),
  tasks: z.array(
    z.object({
      name: z.string().optional(),
      archived: z.number(),
      /** The lowest and highest of its exercises' thresholds. */
      thresholds: z.tuple([z.number(), z.number()]),
      /** Each submission, with the score of its nearest. */
      submissions: z.array(z.object({ name: z.string(), score: z.number(), flagged: z.boolean() })),
    }),
  ),
  /** The files that pairs show. */
  files: z.array(z.object({ id: z.string(), name: z.string(), source: z.string() })),
});

export type Passage = z.infer<typeof passageSchema>;
export type SharedDetail = z.infer<typeof sharedDetailSchema>;
export type DetailKind = SharedDetail["kind"];
export type FileMatch = z.infer<typeof fileMatchSchema>;
export type CopyPair = z.infer<typeof pairSchema>;
export type Copies = z.infer<typeof copiesSchema>;
export type CopyGroup = Copies["groups"][number];
export type ComparedTask = Copies["tasks"][number];
