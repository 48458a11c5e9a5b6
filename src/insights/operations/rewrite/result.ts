import type { z } from "zod";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { changesSchema } from "../../changes/schema.ts";

export const rewriteResultSchema = changesSchema.extend(diagnostics);

export type RewriteResult = z.infer<typeof rewriteResultSchema>;
