import { z } from "zod";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import { commonFields, corpusField, seedField } from "../../../platform/operation/options.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";
import { parts, splits } from "../../pairs/pair.ts";
import { defaultPairingRules } from "../../pairs/pairing.ts";

const input = z.strictObject({
  corpus: reworded(corpusField, { help: "right solutions, several to a task" }),
  output: field(value.path, {
    flag: "-o, --output <pairs.jsonl>",
    help: "the file to write",
    role: "output",
  }),
  split: field(value.text.default("by-task"), {
    flag: "--split <name>",
    help: "by-task, or within-task, which tests on tasks seen in training",
  }),
  threshold: field(value.decimal(0, 1).default(defaultPairingRules.threshold), {
    flag: "--threshold <quality>",
    help: "the quality from which a program is compliant",
  }),
  minSimilarity: field(value.decimal(0, 1).default(defaultPairingRules.minSimilarity), {
    flag: "--min-similarity <cosine>",
    help: "the least similarity of a source and its target",
  }),
  regionAttribute: field(value.text.optional(), {
    flag: "--region-attribute <name>",
    help: "each value gets its own target; or none",
    unlessSet: "region",
  }),
  expertiseAttribute: field(value.text.optional(), {
    flag: "--expertise-attribute <name>",
    help: "holds each author's expertise; or none",
    unlessSet: "expertise",
  }),
  targetExpertise: field(value.text.optional(), {
    flag: "--target-expertise <value>",
    help: "who may supply a target",
    unlessSet: "intermediate or medium",
  }),
  seed: seedField,
  ...commonFields,
});

export const buildPairsResultSchema = z.object({
  output: z.string(),
  split: z.enum(splits),
  seed: z.number(),
  threshold: z.number(),
  minSimilarity: z.number(),
  /** The expertise that targets' authors have, and the attribute that gave regions, where either played a part. */
  targetExpertise: z.string().optional(),
  regionAttribute: z.string().optional(),
  parts: z.array(
    z.object({
      part: z.enum(parts),
      tasks: z.number(),
      transformation: z.number(),
      identity: z.number(),
      /** The distinct targets of its transformation pairs. */
      targets: z.number(),
    }),
  ),
  /** The ledger's reasons for skipping, the commonest first. */
  leftOut: z.array(z.object({ reason: z.string(), files: z.number() })),
  ...diagnostics,
});

export type BuildPairsOptions = z.input<typeof input>;
export type BuildPairsInput = Parsed<typeof input>;
export type BuildPairsResult = z.infer<typeof buildPairsResultSchema>;

export const buildPairsOperation: Operation<typeof input, BuildPairsResult> = {
  name: "pairs build",
  summary: "pair poor programs with better ones for the same task",
  input,
  result: buildPairsResultSchema,
  load: async () => (await import("./build.ts")).buildPairsImplementation,
};
