import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { field } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { commonFields, htmlField, inputsField, seedField } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { clusteringSchema } from "../clustering/schema.ts";

const input = z.strictObject({
  model: field(value.model.optional(), {
    flag: "--model <file>",
    help: 'also use what "ductus train" learned, from any authors',
    role: "model",
  }),
  inputs: inputsField,
  groups: field(value.wholeNumber(1, 1_000_000).optional(), {
    flag: "--groups <n>",
    help: "force this many groups, counting files that stand alone",
    unlessSet: "found",
  }),
  seed: seedField,
  html: htmlField,
  ...commonFields,
});

export const clusterResultSchema = clusteringSchema.extend(diagnostics);

export type ClusterOptions = z.input<typeof input>;
export type ClusterInput = Parsed<typeof input>;
export type ClusterResult = z.infer<typeof clusterResultSchema>;

export const clusterOperation: Operation<typeof input, ClusterResult> = {
  name: "cluster",
  summary: "group unlabelled files by likely author",
  input,
  result: clusterResultSchema,
  load: async () => ({
    ...(await import("./cluster.ts")).clusterImplementation,
    page: async (result) => (await import("../pages/clustering.tsx")).clusteringReport(result),
  }),
};
