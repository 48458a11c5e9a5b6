import { z } from "zod";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { groupStudySchema } from "../../studies/schema.ts";

export const studyResultSchema = groupStudySchema.extend({ output: z.string().optional(), ...diagnostics });

export type StudyResult = z.infer<typeof studyResultSchema>;
