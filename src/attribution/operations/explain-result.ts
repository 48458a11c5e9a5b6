import type { z } from "zod";
import { explanationSchema } from "../explanation/schema.ts";
import { accounts, modelSummarySchema } from "./results.ts";

export const explainResultSchema = explanationSchema.extend({ model: modelSummarySchema, ...accounts });

export type ExplainResult = z.infer<typeof explainResultSchema>;
