import { z } from "zod";
import { accounts } from "../../../attribution/operations/results.ts";
import { groupStudySchema } from "../../studies/schema.ts";

export const studyResultSchema = groupStudySchema.extend({ output: z.string().optional(), ...accounts });

export type StudyResult = z.infer<typeof studyResultSchema>;
