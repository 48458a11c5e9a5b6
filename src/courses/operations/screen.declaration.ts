import { z } from "zod";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { field } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { commonFields, htmlField, seedField } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { DEFAULT_FALSE_ALARM_RATE } from "../screening/false-alarm-rate.ts";
import { screeningSchema } from "../screening/schema.ts";
import { anonymityFields, exportFields, impliedKey, teamFields } from "./fields.ts";

const input = z.strictObject({
  exports: field(value.list(value.path), {
    flag: "<export...>",
    help: "one download for each assignment, oldest first; the last is screened",
    role: "input",
  }),
  starter: field(value.documents.default([]), {
    flag: "--starter <path>",
    help: "code that the class was given",
    role: "documents",
  }),
  machine: field(value.documents.default([]), {
    flag: "--machine <path>",
    help: "a chat model's answers to the screened assignment, or to another as ASSIGNMENT=PATH",
    role: "documents",
  }),
  archive: field(value.documents.default([]), {
    flag: "--archive <path>",
    help: "earlier years' answers to the screened assignment, or to another as ASSIGNMENT=PATH",
    role: "documents",
  }),
  ...teamFields,
  ...exportFields,
  keepOrder: field(value.toggle.optional(), {
    flag: "--keep-order",
    help: "take the exports in the order given, whatever their names and dates say",
  }),
  trusted: field(value.list(value.path).default([]), {
    flag: "--trusted <export>",
    help: "supervised work",
    role: "input",
  }),
  exclude: field(value.list(value.text).default([]), {
    flag: "--exclude <student:assignment>",
    help: "leave out a proven case",
    http: { maxLength: 500, maxItems: 1000 },
  }),
  all: field(value.toggle.default(false), {
    flag: "--all",
    help: "screen every assignment against the others",
    http: true,
  }),
  falseAlarmRate: field(value.share.default(DEFAULT_FALSE_ALARM_RATE), {
    flag: "--false-alarm-rate <share>",
    help: "the share of honest students that may be marked",
    http: true,
  }),
  nameMatches: field(value.toggle.default(false), {
    flag: "--name-matches",
    help: "name a classmate whose style a marked submission is in",
    http: true,
  }),
  detector: field(value.model.optional(), {
    flag: "--detector <model>",
    help: "also say whether the work resembles a machine's",
    role: "model",
    http: true,
  }),
  human: field(value.documents.default([]), {
    flag: "--human <corpus>",
    help: "known-human work from this setting, for the detector",
    role: "corpus",
    http: true,
  }),
  html: htmlField,
  csv: field(value.path.optional(), {
    flag: "--csv <file>",
    help: "also write a table for a gradebook",
    role: "output",
  }),
  ...anonymityFields,
  seed: seedField,
  ...commonFields,
});

export const screenResultSchema = screeningSchema.extend(diagnostics);

export type ScreenOptions = z.input<typeof input>;
export type ScreenInput = Parsed<typeof input>;
export type ScreenResult = z.infer<typeof screenResultSchema>;

export const screenOperation: Operation<typeof input, ScreenResult> = {
  name: "screen",
  summary: "find work that is copied, like a chat model's, or not in the student's style",
  pageHint: "Add --html report.html for a page on each student, with their code side by side.",
  input,
  result: screenResultSchema,
  implied: impliedKey,
  load: async () => ({
    ...(await import("./screen.ts")).screenImplementation,
    page: async (result) => (await import("../pages/report.tsx")).screeningReport(result),
  }),
};
