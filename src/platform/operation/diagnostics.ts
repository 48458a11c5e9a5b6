import { z } from "zod";

const ledgerEntrySchema = z.object({
  path: z.string(),
  id: z.string().optional(),
  status: z.enum(["used", "used-with-errors", "skipped"]),
  reason: z.string().optional(),
});

/** The fields that every result ends with: the warnings, and what became of each file. */
export const diagnostics = { warnings: z.array(z.string()), ledger: z.array(ledgerEntrySchema) };

export type Diagnostics = z.infer<z.ZodObject<typeof diagnostics>>;
