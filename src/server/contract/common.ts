import { z } from "zod";

export const errorSchema = z
  .object({
    /** Names the thing, the cause and the way out, a line each. */
    error: z.string(),
  })
  .meta({ id: "Error" });

export const idSchema = z.string().regex(/^[0-9a-f]{16}$/, "not an id");
export const nameSchema = z.string().trim().min(1).max(200);
const MOST_TEXTS = 1000;

export const sourceSchema = z
  .union(
    [
      z.strictObject({ upload: idSchema }),
      z.strictObject({ corpus: idSchema }),
      z.strictObject({
        files: z
          .array(z.strictObject({ name: z.string(), source: z.string() }))
          .min(1)
          .max(MOST_TEXTS),
      }),
      z.strictObject({ example: z.string() }),
      z.strictObject({ path: z.string() }),
    ],
    "give an object with one of: upload, corpus, files, example, path",
  )
  .meta({
    id: "Source",
    description:
      "Files: an upload, a corpus, pasted texts, a synthetic example, or a path under --allow-path.",
  });

export const readingSchema = z.strictObject({
  /** The language of files whose name and content do not tell. */
  language: z.string().max(50).optional(),
  dateOrder: z.enum(["day-first", "month-first"]).optional(),
  /** The encoding of file names that are not in UTF-8, such as "cp850". */
  nameEncoding: z.string().max(50).optional(),
});

export const sessionSchema = z
  .object({
    version: z.string(),
    /** With `insights`, only `/api/session` and `/api/insights/…` exist. */
    access: z.enum(["full", "insights"]),
    /** What the operator has let requests do. */
    allows: z.object({ paths: z.boolean(), running: z.boolean(), encoders: z.array(z.string()) }),
    limits: z.object({ uploadBytes: z.number(), jsonBytes: z.number(), requestsPerSecond: z.number() }),
  })
  .meta({ id: "Session" });

export const uploadSchema = z
  .object({ id: idSchema, createdAt: z.string(), files: z.number(), bytes: z.number() })
  .meta({ id: "Upload" });

/** How many models and jobs are deleted along with a thing. */
export const derivedSchema = z.object({ models: z.number(), jobs: z.number() }).meta({ id: "Derived" });

export const exampleSchema = z.object({ name: z.string(), bytes: z.number(), isFolder: z.boolean() });

export type Source = z.infer<typeof sourceSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Upload = z.infer<typeof uploadSchema>;
export type Derived = z.infer<typeof derivedSchema>;
