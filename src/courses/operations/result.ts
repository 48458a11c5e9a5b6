import type { z } from "zod";
import { accounts } from "../../attribution/operations/results.ts";
import { screeningSchema } from "../screening/schema.ts";

export const screenResultSchema = screeningSchema.extend(accounts);

export type ScreenResult = z.infer<typeof screenResultSchema>;
