import { z } from "zod";

export const findingEvidenceSchema = z.object({});

export type FindingEvidence = z.infer<typeof findingEvidenceSchema>;
