import { z } from "zod";
import { field, reworded, withNotation } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";
import { collectorFields, serviceFields } from "./fields.ts";
import { type CollectCodeforcesResult, collectCodeforcesResultSchema } from "./result.ts";

const contest = withNotation(z.union([z.number(), z.string()]), { name: "a contest's number" });

const input = z.strictObject({
  sources: field(value.documents, {
    flag: "<sources...>",
    help: "a corpus whose authors are handles; with --contest, files named by submission",
    role: "corpus",
  }),
  ...collectorFields,
  contests: field(value.commaList(contest).default([]), {
    flag: "--contest <numbers>",
    help: "find each file's author among these contests' submissions",
  }),
  ...serviceFields,
  endpoint: reworded(serviceFields.endpoint, { unlessSet: "https://codeforces.com/api" }),
});

export type CollectCodeforcesOptions = z.input<typeof input>;
export type CollectCodeforcesInput = Parsed<typeof input>;

export const collectCodeforcesOperation: Operation<typeof input, CollectCodeforcesResult> = {
  name: "collect codeforces",
  summary: "join rank, rating, country and problem to sources that you hold",
  input,
  result: collectCodeforcesResultSchema,
  load: async () => (await import("./codeforces.ts")).collectCodeforcesImplementation,
};
