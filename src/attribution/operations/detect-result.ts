import type { z } from "zod";
import { detectionsSchema } from "../../style/detection/schema.ts";
import { accounts, modelSummarySchema } from "./results.ts";

export const detectResultSchema = detectionsSchema.extend({ model: modelSummarySchema, ...accounts });

export type DetectResult = z.infer<typeof detectResultSchema>;
