import { z } from "zod";
import { hardenField, methodFields, strangerRateField } from "../../../attribution/operations/fields.ts";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import {
  commonFields,
  encoderFields,
  htmlField,
  runningFields,
} from "../../../platform/operation/options.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";
import { evaluationSchema } from "../../evaluation/evaluation-schema.ts";
import { protocolFields } from "../fields.ts";

const input = z.strictObject({
  ...protocolFields,
  repeats: field(value.wholeNumber(1, 1000).default(1), {
    flag: "--repeats <n>",
    help: "how many times, each with the next seed",
    http: true,
  }),
  openSet: field(value.toggle.optional(), {
    flag: "--open-set",
    help: "also measure the verdicts, with some authors as strangers",
    http: true,
  }),
  strangerRate: reworded(strangerRateField, { unlessSet: "5%" }),
  verification: field(value.toggle.optional(), {
    flag: "--verification",
    help: "also measure likelihood ratios, among those strangers",
    http: true,
  }),
  knownFiles: field(value.wholeNumber(1, 1000).optional(), {
    flag: "--known-files <n>",
    help: "known files in each verification trial",
    unlessSet: "1",
    http: true,
  }),
  disguise: field(value.list(value.text).optional(), {
    flag: "--disguise <steps>",
    help: "also test disguised files: comments, boilerplate, format, names, several joined by commas, or all",
    http: true,
  }),
  harden: hardenField,
  method: field(value.oneOr(value.commaList(value.method)).optional(), {
    flag: "--method <names>",
    help: "of `ductus methods`, or recipe.json files; several are compared",
    unlessSet: "ductus",
    role: "method",
    http: { maxItems: 20 },
  }),
  learner: field(value.oneOr(value.commaList(value.text)).optional(), {
    flag: "--learner <names>",
    help: "in place of each method's own; several are compared",
    http: true,
  }),
  modality: field(value.oneOr(value.commaList(value.text)).optional(), {
    flag: "--modality <names>",
    help: "fused, prose or code; several are compared",
    unlessSet: "all three for multimodal, and with --html",
    http: true,
  }),
  everyModality: field(value.toggle.optional(), {
    help: "give the default method all three modalities too, unless `modality` is set",
    unlessSet: "true with `html`",
  }),
  fusion: field(value.oneOr(value.commaList(value.text)).optional(), {
    flag: "--fusion <names>",
    help: "of multimodal: early, late or hybrid; several are compared",
    unlessSet: "early",
    http: true,
  }),
  ...encoderFields,
  features: methodFields.features,
  sideAttributes: methodFields.sideAttributes,
  by: field(value.commaList(value.text).optional(), {
    flag: "--by <names>",
    help: "also give accuracy by these attributes, task or language",
    http: true,
  }),
  analyses: field(value.commaList(value.text).optional(), {
    flag: "--analyses <names>",
    help: "importance, reduced, n, authors, files, sparsity, documents, clouds, pairs, baselines, enrolment, all or none",
    unlessSet: "all with --html or --tables",
    http: true,
  }),
  html: htmlField,
  tables: field(value.path.optional(), {
    flag: "--tables <folder>",
    help: "also write every table as CSV",
    role: "output",
  }),
  ...runningFields(
    "also run the programs, in a sandbox, and compare each method with and without their dynamic features",
  ),
  ...commonFields,
});

export const evaluateResultSchema = evaluationSchema.extend(diagnostics);

export type EvaluateOptions = z.input<typeof input>;
export type EvaluateInput = Parsed<typeof input>;
export type EvaluateResult = z.infer<typeof evaluateResultSchema>;

export const evaluateOperation: Operation<typeof input, EvaluateResult> = {
  name: "evaluate",
  summary: "measure a method on work that it has not seen",
  input,
  result: evaluateResultSchema,
  implied: ({ html, tables }) => ({
    analyses: (html ?? tables) === undefined ? [] : ["all"],
    everyModality: html !== undefined,
  }),
  load: async () => ({
    ...(await import("./evaluate.ts")).evaluateImplementation,
    page: async (result) => (await import("../../evaluation/pages/report.tsx")).evaluationReport(result),
  }),
};
