import type { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { measurementSchema } from "../metrics/schema.ts";

export const metricsResultSchema = measurementSchema.extend(diagnostics);

export type MetricsResult = z.infer<typeof metricsResultSchema>;
