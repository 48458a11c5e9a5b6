import { z } from "zod";
import { chatFields } from "../../../platform/operation/chat-options.ts";
import { field, reworded } from "../../../platform/operation/field.ts";
import type { Operation } from "../../../platform/operation/operation.ts";
import { commonFields } from "../../../platform/operation/options.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";
import { collectorFields } from "./fields.ts";
import { type CollectMachineResult, collectMachineResultSchema } from "./result.ts";

const input = z.strictObject({
  tasks: field(value.list(value.path), {
    flag: "<tasks...>",
    help: "task statements: text or Markdown files, folders or JSON Lines files",
    role: "input",
  }),
  endpoint: field(value.text, {
    flag: "--endpoint <url>",
    help: "an OpenAI-compatible API; its key, if any, goes in DUCTUS_API_KEY",
  }),
  model: field(value.text, {
    flag: "--model <name>",
    help: "the model to ask, which is recorded as the generator",
  }),
  ...collectorFields,
  language: reworded(commonFields.language, { help: "the language to ask for", unlessSet: "python" }),
  maxFileSize: reworded(commonFields.maxFileSize, { help: "give up on a larger reply" }),
  dateOrder: reworded(commonFields.dateOrder, { hidden: true }),
  samples: field(value.wholeNumber(1, 1000).default(1), {
    flag: "--samples <n>",
    help: "solutions for each task",
  }),
  prompts: field(value.list(value.text).optional(), {
    flag: "--prompt <text>",
    help: "your own wording, with {task} and {language}",
  }),
  wholeAnswer: field(value.toggle.optional(), {
    flag: "--whole-answer",
    help: "keep the explanation with the code, as Markdown",
  }),
  ...chatFields,
});

export type CollectMachineOptions = z.input<typeof input>;
export type CollectMachineInput = Parsed<typeof input>;

export const collectMachineOperation: Operation<typeof input, CollectMachineResult> = {
  name: "collect machine",
  summary: "ask a language model to solve tasks, for a corpus to train on",
  input,
  result: collectMachineResultSchema,
  load: async () => (await import("./machine.ts")).collectMachineImplementation,
};
