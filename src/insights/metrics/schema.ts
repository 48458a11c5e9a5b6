import { z } from "zod";
import { CORRELATED_METRICS } from "./correlation.ts";
import { LIMITED_METRICS } from "./limits.ts";
import { STANDING_METRICS } from "./standing.ts";

const count = z.number().int().nonnegative();

export const metricsSchema = z.object({
  loc: count,
  blank: count,
  lloc: count,
  comments: count,
  cyclomatic: count,
  n1: count,
  n2: count,
  N1: count,
  N2: count,
  vocabulary: count,
  length: z.number(),
  volume: z.number(),
  difficulty: z.number(),
  effort: z.number(),
  maintainability: z.number().nullable(),
  radonMaintainability: z.number().nullable(),
  quality: z.number().nullable(),
  compliant: z.boolean().nullable(),
  commentLines: count,
  nesting: count,
  cognitive: count,
});

export const measuresSchema = metricsSchema.extend({
  approximate: z.boolean(),
  functions: z.array(metricsSchema.extend({ name: z.string(), line: count, endLine: count })),
  topLevel: z.object({ line: count, cyclomatic: count, cognitive: count, nesting: count }).optional(),
});

export const standingSchema = z.object({
  basis: z.enum(["same-task", "similar-size"]),
  peers: count,
  percentile: z.number(),
  metrics: z.array(
    z.object({ metric: z.enum(STANDING_METRICS), median: z.number(), percentile: z.number() }),
  ),
});

export const measuredFileSchema = measuresSchema.extend({
  id: z.string(),
  language: z.string(),
  task: z.string().optional(),
  standing: standingSchema.nullable(),
  overLimits: z.array(
    z.object({ name: z.string(), line: count, metric: z.enum(LIMITED_METRICS), value: count, limit: count }),
  ),
});

const failureSchema = z.object({
  id: z.string(),
  metric: z.string(),
  value: z.number(),
  threshold: z.number(),
  /** The function's name and line, where the threshold is one for functions. */
  name: z.string().optional(),
  line: count.optional(),
});

export const measurementSchema = z.object({
  results: z.array(measuredFileSchema),
  comparedWith: z.enum(["reference", "inputs"]),
  correlations: z.array(z.object({ metric: z.enum(CORRELATED_METRICS), r: z.number() })),
  failures: z.array(failureSchema),
});

export type MeasuredFile = z.infer<typeof measuredFileSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type Measurement = z.infer<typeof measurementSchema>;
