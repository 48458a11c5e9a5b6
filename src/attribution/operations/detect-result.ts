import type { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { detectionsSchema } from "../../style/detection/schema.ts";
import { modelSummarySchema } from "./results.ts";

export const detectResultSchema = detectionsSchema.extend({ model: modelSummarySchema, ...diagnostics });

export type DetectResult = z.infer<typeof detectResultSchema>;
