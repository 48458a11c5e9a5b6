// The fields that the collectors share.

import type { z } from "zod";
import { retriesField, timeout } from "../../../platform/operation/chat-options.ts";
import { field, reworded } from "../../../platform/operation/field.ts";
import { commonFields } from "../../../platform/operation/options.ts";
import type { Parsed } from "../../../platform/operation/parsed.ts";
import * as value from "../../../platform/operation/values.ts";

const hidden = { hidden: true };

/** A collector computes nothing on threads or a queue. */
export const collectorFields = {
  output: field(value.path, {
    flag: "-o, --output <corpus.jsonl>",
    help: "the corpus to write, or to go on with",
    role: "output",
  }),
  ...commonFields,
  threads: reworded(commonFields.threads, hidden),
  queue: reworded(commonFields.queue, hidden),
};

export const blameFields = {
  ...collectorFields,
  language: reworded(commonFields.language, { help: "collect only this language" }),
  dateOrder: reworded(commonFields.dateOrder, hidden),
  minLines: field(value.wholeNumber(1, 100_000).default(10), {
    flag: "--min-lines <n>",
    help: "the shortest run of one author's lines in a shared file",
  }),
  wholeFiles: field(value.toggle.default(false), {
    flag: "--whole-files",
    help: "take only files that one author wrote",
  }),
  exclude: field(value.list(value.text).default([]), {
    flag: "--exclude <pattern>",
    help: "leave out paths, as in .gitignore",
  }),
};

export const serviceFields = {
  endpoint: field(value.text.optional(), { flag: "--endpoint <url>", help: "the API" }),
  timeout: field(timeout.default(120), { flag: "--timeout <seconds>", help: "for one request" }),
  retries: retriesField,
};

export type BlameOptions = Parsed<z.ZodObject<typeof blameFields>>;
