import { z } from "zod";
import { field, reworded } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";
import { blameFields, serviceFields } from "./fields.ts";
import { type CollectBlameResult, collectBlameResultSchema } from "./result.ts";

const input = z.strictObject({
  targets: field(value.list(value.text), {
    flag: "<targets...>",
    help: "users or organisations, and repositories as OWNER/NAME",
  }),
  ...blameFields,
  ...serviceFields,
  endpoint: reworded(serviceFields.endpoint, { unlessSet: "https://api.github.com" }),
  token: field(value.text.optional(), {
    help: "the API's token",
    unlessSet: "DUCTUS_GITHUB_TOKEN; for github.com, else GITHUB_TOKEN",
  }),
});

export type CollectGithubOptions = z.input<typeof input>;
export type CollectGithubInput = Parsed<typeof input>;

export const collectGithubOperation: Operation<typeof input, CollectBlameResult> = {
  name: "collect github",
  summary: "take what each person wrote on GitHub, through its API; a token goes in DUCTUS_GITHUB_TOKEN",
  input,
  result: collectBlameResultSchema,
  load: async () => (await import("./github.ts")).collectGithubImplementation,
};
