import type { z } from "zod";
import { clusteringSchema } from "../clustering/schema.ts";
import { accounts } from "./results.ts";

export const clusterResultSchema = clusteringSchema.extend(accounts);

export type ClusterResult = z.infer<typeof clusterResultSchema>;
