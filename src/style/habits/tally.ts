import { z } from "zod";

/** How many times a habit was followed, and how many chances there were to follow it. */
export const tallySchema = z.object({ times: z.number(), chances: z.number() });

export type Tally = z.infer<typeof tallySchema>;
