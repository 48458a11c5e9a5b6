import { z } from "zod";

/** Something that the group's authors clearly do more or less of than the study's other authors. */
const differenceSchema = z.object({
  kind: z.enum(["metric", "habit", "word"]),
  name: z.string(),
  group: z.number(),
  others: z.number(),
  /** The file's own value. Missing where it gives no chance to show a habit. */
  here: z.number().optional(),
  /** Cliff's delta. */
  effect: z.number(),
});

/** What the study measured on authors whom it had not seen. */
const study = {
  attribute: z.string(),
  balancedAccuracy: z.number(),
  interval: z.tuple([z.number(), z.number()]),
  chance: z.number(),
  testedAuthors: z.number(),
};

export const resemblanceSchema = z.discriminatedUnion("verdict", [
  z.object({
    verdict: z.literal("resembles"),
    group: z.string(),
    differences: z.array(differenceSchema),
    ...study,
  }),
  z.object({ verdict: z.literal("not-enough-evidence"), reason: z.string(), ...study }),
]);

export type Difference = z.infer<typeof differenceSchema>;
export type Resemblance = z.infer<typeof resemblanceSchema>;
