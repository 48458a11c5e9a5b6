import type { z } from "zod";
import { accounts } from "../../../attribution/operations/results.ts";
import { changesSchema } from "../../changes/schema.ts";

export const rewriteResultSchema = changesSchema.extend(accounts);

export type RewriteResult = z.infer<typeof rewriteResultSchema>;
