import { z } from "zod";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import {
  commonFields,
  corpusField,
  encoderFields,
  htmlField,
  seedField,
} from "../../../platform/operation/options.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";
import { groupStudySchema } from "../../studies/schema.ts";
import { protocolFields } from "../fields.ts";

const input = z.strictObject({
  corpus: reworded(corpusField, { help: "known work, with attributes" }),
  by: field(value.text, {
    flag: "--by <attribute>",
    help: "the attribute that holds each author's label",
    http: true,
  }),
  labels: field(value.text.optional(), {
    flag: "--labels <table>",
    help: "maps labels to groups: a CSV file, or expertise, binary-expertise or region",
    role: "labels",
    http: true,
  }),
  group: field(value.list(value.text).optional(), {
    flag: "--group <name=labels>",
    help: "joins labels or bins numbers, as in rest=medium,high",
    http: true,
  }),
  balance: field(value.text.optional(), {
    flag: "--balance <name>",
    help: "study a sample with groups of one size: matched, or capped",
    http: true,
  }),
  stratify: field(value.commaList(value.text).optional(), {
    flag: "--stratify <names>",
    help: "attributes, task or language, by which to draw that sample",
    http: true,
  }),
  test: reworded(protocolFields.test, { help: "other people's work to test on, in place of folds" }),
  folds: reworded(protocolFields.folds, { help: "how many folds, each of whole authors", unlessSet: "5" }),
  permutations: field(value.wholeNumber(19, 9999).default(99), {
    flag: "--permutations <n>",
    help: "studies with shuffled labels",
    http: true,
  }),
  ...encoderFields,
  fineTune: reworded(encoderFields.encoder, {
    flag: "--fine-tune <name-or-folder>",
    help: 'also train the top layers of a small BERT, from its safetensors: a name on the hub, a folder, or "default"',
  }),
  output: field(value.path.optional(), {
    flag: "-o, --output <file>",
    help: "save a model of the groups, for advise --study",
    role: "output",
  }),
  html: htmlField,
  seed: seedField,
  ...commonFields,
});

export const studyResultSchema = groupStudySchema.extend({ output: z.string().optional(), ...diagnostics });

export type StudyOptions = z.input<typeof input>;
export type StudyInput = Parsed<typeof input>;
export type StudyResult = z.infer<typeof studyResultSchema>;

export const studyOperation: Operation<typeof input, StudyResult> = {
  name: "study",
  summary: "measure whether style differs between groups of authors",
  input,
  result: studyResultSchema,
  load: async () => ({
    ...(await import("./study.ts")).studyImplementation,
    page: async (result) => (await import("../../studies/pages/report.tsx")).studyReport(result),
  }),
};
