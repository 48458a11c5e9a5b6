import { z } from "zod";
import { field, reworded } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import {
  commonFields,
  memoryLimit,
  RUNNING_GROUP,
  sandboxFields,
  timeLimit,
} from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";

const input = z.strictObject({
  queue: field(value.text, {
    flag: "--queue <url>",
    help: "redis://HOST[:PORT], with any password in DUCTUS_QUEUE_PASSWORD",
  }),
  threads: reworded(commonFields.threads, { help: "tasks at once", group: undefined }),
  allowRun: field(value.toggle.optional(), {
    flag: "--allow-run",
    help: "also profile clients' programs, in the sandbox",
    group: RUNNING_GROUP,
  }),
  python: sandboxFields.python,
  python2: sandboxFields.python2,
  timeLimit: field(timeLimit.optional(), {
    flag: "--time-limit <seconds>",
    help: "the most processor time a client may give one run",
    unlessSet: "5",
    group: RUNNING_GROUP,
  }),
  memoryLimit: field(memoryLimit.optional(), {
    flag: "--memory-limit <size>",
    help: "the most memory a client may give one run",
    unlessSet: "512MB",
    group: RUNNING_GROUP,
  }),
  log: field(value.callback<(line: string) => void>().optional(), {
    help: "told when a run begins or ends, and when Redis goes or comes back",
  }),
});

const runningWorkerSchema = z.object({
  /** The address, without its login. */
  queue: z.string(),
  /** Clients must have the same one. */
  edition: z.string(),
  threads: z.number(),
  /** The languages in which it runs programs. */
  languages: z.array(z.string()).readonly(),
});

export interface RunningWorker extends z.infer<typeof runningWorkerSchema> {
  /** Stops at once. The tasks in hand go to other workers. */
  close(): Promise<void>;
}

export type WorkerOptions = z.input<typeof input>;
export type WorkerInput = Parsed<typeof input>;

export const workerOperation: Operation<typeof input, RunningWorker> = {
  name: "worker",
  summary: "lend this machine to commands that are given the same --queue",
  input,
  result: runningWorkerSchema,
  load: async () => (await import("./worker.ts")).workerImplementation,
};
