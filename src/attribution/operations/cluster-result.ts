import type { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { clusteringSchema } from "../clustering/schema.ts";

export const clusterResultSchema = clusteringSchema.extend(diagnostics);

export type ClusterResult = z.infer<typeof clusterResultSchema>;
