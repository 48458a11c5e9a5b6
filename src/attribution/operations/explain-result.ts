import type { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { explanationSchema } from "../explanation/schema.ts";
import { modelSummarySchema } from "./results.ts";

export const explainResultSchema = explanationSchema.extend({ model: modelSummarySchema, ...diagnostics });

export type ExplainResult = z.infer<typeof explainResultSchema>;
