// A job's process: it is sent one job, and answers with its progress and its outcome.

import "../../library/catalogue.ts";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { sep } from "node:path";
import { inspect } from "node:util";
import { InputError } from "../../core/errors.ts";
import type { Progress } from "../../core/runtime.ts";
import { blamingCap } from "../../platform/threads/address-space.ts";
import { claimProcess } from "../../platform/threads/tiering.ts";
import { RESULT_FILE } from "../workspace/records.ts";
import { JobContext } from "./context.ts";
import { loadHandler } from "./handlers.ts";
import type { JobMessage, JobOutcome, JobSpec } from "./messages.ts";

const REPORT_EVERY_MS = 100;

function send(message: JobMessage, then: () => void = () => {}): void {
  process.send!(message, then);
}

const progress: Progress = (stage, total) => {
  let [done, reportedAt] = [0, 0];
  const report = (): void => {
    reportedAt = Date.now();
    const known = Number.isFinite(total) ? total : undefined;
    send({ kind: "progress", progress: { stage, done: Math.min(done, total), total: known } });
  };
  report();
  return (amount) => {
    done += amount;
    if (Date.now() - reportedAt >= REPORT_EVERY_MS) report();
  };
};

async function runJob(spec: JobSpec): Promise<JobOutcome> {
  try {
    const context = new JobContext(spec, progress);
    const work = await loadHandler(spec.job.kind);
    const { result, ...products } = await work(spec.job.request as never, context);
    await writeFile(context.output(RESULT_FILE), JSON.stringify(result));
    return { kind: "done", ...products };
  } catch (thrown) {
    const error = blamingCap(thrown);
    if (!(error instanceof InputError)) return { kind: "fault", message: inspect(error) };
    return { kind: "refused", message: error.message.replaceAll(spec.scratch + sep, "") };
  }
}

// The server was killed. The next one runs the job again.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.umask(0o077);
claimProcess();
const [spec] = await once(process, "message");
if (process.connected) send(await runJob(spec), () => process.exit());
