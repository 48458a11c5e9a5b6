import { z } from "zod";
import { diagnostics } from "../../../platform/operation/diagnostics.ts";
import { field, reworded } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import { commonFields, htmlField, inputsField } from "../../../platform/operation/options.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";
import { copiesSchema } from "../../copies/schema.ts";
import { anonymityFields, exportFields, impliedKey, teamFields } from "../fields.ts";

const input = z.strictObject({
  inputs: reworded(inputsField, { help: "an assignment's download, a corpus, or loose files" }),
  starter: field(value.documents.default([]), {
    flag: "--starter <path>",
    help: "code that the class was given",
    role: "documents",
    http: true,
  }),
  archive: field(value.documents.default([]), {
    flag: "--archive <path>",
    help: "earlier years' work, or solutions from the web",
    role: "documents",
    http: true,
  }),
  ...teamFields,
  top: field(value.wholeNumber(1, 1000).optional(), {
    flag: "--top <n>",
    help: "also list each submission's nearest few, flagged or not",
    http: true,
  }),
  ...exportFields,
  html: htmlField,
  csv: field(value.path.optional(), {
    flag: "--csv <file>",
    help: "also write a table with a row for each pair",
    role: "output",
  }),
  ...anonymityFields,
  ...commonFields,
});

export const copiesResultSchema = copiesSchema.extend(diagnostics);

export type CopiesOptions = z.input<typeof input>;
export type CopiesInput = Parsed<typeof input>;
export type CopiesResult = z.infer<typeof copiesResultSchema>;

export const copiesOperation: Operation<typeof input, CopiesResult> = {
  name: "copies",
  summary: "find copied work within one assignment",
  pageHint: "Add --html copies.html to see each pair side by side.",
  input,
  result: copiesResultSchema,
  implied: impliedKey,
  load: async () => ({
    ...(await import("./copies.ts")).copiesImplementation,
    page: async (result) => (await import("../../pages/copies/report.tsx")).copiesReport(result),
  }),
};
