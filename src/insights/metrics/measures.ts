import { z } from "zod";

export const count = z.number().int().nonnegative();

/** What is measured of a file and of each function alike. Some are null where there is no code, operator or operand. */
export const metricsSchema = z.object({
  loc: count,
  blank: count,
  lloc: count,
  /** Every line that is neither blank nor in `lloc`, so includes and globals count too. */
  comments: count,
  cyclomatic: count,
  n1: count,
  n2: count,
  N1: count,
  N2: count,
  vocabulary: count,
  /** Halstead's estimate, not N1 + N2. */
  length: z.number(),
  volume: z.number(),
  difficulty: z.number(),
  effort: z.number(),
  maintainability: z.number().nullable(),
  radonMaintainability: z.number().nullable(),
  quality: z.number().nullable(),
  compliant: z.boolean().nullable(),
  /** Lines that hold a comment or a docstring, with or without code. */
  commentLines: count,
  /** The most loops, branches, switches and handlers that stand within one another. */
  nesting: count,
  /** By Sonar's definition. */
  cognitive: count,
});

export const measuresSchema = metricsSchema.extend({
  /** The file has syntax errors, which its own macros do not explain. */
  approximate: z.boolean(),
  /** In source order. `line` is that of the name, counting from 1. */
  functions: z.array(metricsSchema.extend({ name: z.string(), line: count, endLine: count })),
  /** A script's own statements, taken as one function. They count in the file's figures too. */
  topLevel: z.object({ line: count, cyclomatic: count, cognitive: count, nesting: count }).optional(),
});

/** Lower is simpler. None depends on layout, blank lines or comments. */
export const STANDING_METRICS = ["cognitive", "cyclomatic", "nesting", "difficulty", "volume"] as const;

export const standingSchema = z.object({
  basis: z.enum(["same-task", "similar-size"]),
  peers: count,
  /** The percentage of them that this program is simpler than on more metrics than not, ties counting half. */
  percentile: z.number(),
  /** For each metric, their median, and the percentage of them with a higher value, ties counting half. */
  metrics: z.array(
    z.object({ metric: z.enum(STANDING_METRICS), median: z.number(), percentile: z.number() }),
  ),
});

export type Metrics = Readonly<z.infer<typeof metricsSchema>>;
export type Standing = Readonly<z.infer<typeof standingSchema>>;
