import type { z } from "zod";
import { accounts } from "../../attribution/operations/results.ts";
import { measurementSchema } from "../metrics/schema.ts";

export const metricsResultSchema = measurementSchema.extend(accounts);

export type MetricsResult = z.infer<typeof metricsResultSchema>;
