import { z } from "zod";
import { field, reworded } from "../platform/operation/field.ts";
import type { Operation } from "../platform/operation/operation.ts";
import { commonFields, listenerFields } from "../platform/operation/options.ts";
import type { Parsed } from "../platform/operation/parsed.ts";
import * as value from "../platform/operation/values.ts";

const INSIGHTS = "What Insights compares with:";
const ACCESS = "Who may come in, and what they may do:";

const input = z.strictObject({
  port: field(value.wholeNumber(0, 65_535).default(7411), { flag: "--port <n>", help: "0 picks a free one" }),
  workspace: field(value.path.default("ductus-workspace"), {
    flag: "--workspace <folder>",
    help: "where everything is kept",
  }),
  insightsOnly: field(value.toggle.default(false), {
    flag: "--insights-only",
    help: "offer the Insights page and nothing else, for a class",
  }),
  threads: reworded(commonFields.threads, { help: "worker threads for each job", group: undefined }),
  nice: field(value.wholeNumber(0, 19).default(19), {
    flag: "--nice <n>",
    help: "how far jobs give way to other work, from 0 to 19",
  }),
  queue: field(value.text.optional(), {
    flag: "--queue <url>",
    help: 'hand the jobs\' work to the "ductus worker"s of this redis:// address',
  }),
  reference: field(value.list(value.text).default([]), {
    flag: "--reference <corpus>",
    help: "other people's solutions",
    group: INSIGHTS,
  }),
  task: field(value.list(value.text).default([]), {
    flag: "--task <name>",
    help: "a task to list, as its files or their folder are named",
    group: INSIGHTS,
  }),
  recommender: field(value.path.optional(), {
    flag: "--recommender <file>",
    help: "a saved recommender, for tasks that the reference lacks",
    group: INSIGHTS,
  }),
  study: field(value.list(value.text).default([]), {
    flag: "--study <model>",
    help: 'made by "ductus study -o"',
    group: INSIGHTS,
  }),
  host: field(value.text.default("127.0.0.1"), {
    flag: "--host <address>",
    help: "listen here; any address that others can reach needs --allowed-host",
    group: ACCESS,
  }),
  allowedHost: field(value.list(value.text).default([]), {
    flag: "--allowed-host <name>",
    help: "a name by which others reach the server",
    group: ACCESS,
  }),
  allowPath: field(value.list(value.text).default([]), {
    flag: "--allow-path <folder>",
    help: "let requests name the files in it",
    group: ACCESS,
  }),
  allowRun: field(value.toggle.default(false), {
    flag: "--allow-run",
    help: "let requests run programs, in the sandbox",
    group: ACCESS,
  }),
  allowEncoder: field(value.list(value.text).default([]), {
    flag: "--allow-encoder <name>",
    help: "let requests use, and so download, this encoder",
    group: ACCESS,
  }),
  maxUpload: field(value.size.default(2 ** 31), {
    flag: "--max-upload <size>",
    help: "refuse a larger upload",
    group: ACCESS,
  }),
  maxFileSize: reworded(commonFields.maxFileSize, { help: "skip larger source files", group: ACCESS }),
  rateLimit: field(value.wholeNumber(1, 1_000_000_000).default(250), {
    flag: "--rate-limit <n>",
    help: "requests a second from one address",
    group: ACCESS,
  }),
  token: field(value.text.optional(), {
    help: "the token in the link",
    unlessSet: "random",
    env: "DUCTUS_TOKEN",
  }),
  onWarning: reworded(listenerFields.onWarning, {
    help: "told of what is amiss in `reference`",
    unlessSet: "standard error",
  }),
  onFault: field(value.callback<(fault: unknown) => void>().optional(), {
    help: "told of faults in ductus, which a client hears of only in outline",
    unlessSet: "standard error",
  }),
});

const serverSchema = z.object({
  /** The link to open, with the token. */
  url: z.string(),
  token: z.string(),
  port: z.number(),
  /** The folder's full path. With `insightsOnly`, it is an empty temporary one. */
  workspace: z.string(),
});

export interface Server extends z.infer<typeof serverSchema> {
  /** Stops at once. Unfinished jobs run again when the workspace is next served. */
  close(): Promise<void>;
}

export type ServeOptions = z.input<typeof input>;
export type ServeInput = Parsed<typeof input>;

export const serveOperation: Operation<typeof input, Server> = {
  name: "serve",
  summary: "start the web app and the HTTP API",
  input,
  result: serverSchema,
  load: async () => (await import("./serve.ts")).serveImplementation,
};
