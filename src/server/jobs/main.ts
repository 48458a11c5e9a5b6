// A job's process: it is sent one order, and answers with its progress and its ending.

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
import { Desk } from "./desk.ts";
import type { Ending, Message, Order } from "./messages.ts";
import { works } from "./works.ts";

const REPORT_EVERY_MS = 100;

function send(message: Message, then: () => void = () => {}): void {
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

async function carryOut(order: Order): Promise<Ending> {
  try {
    const desk = new Desk(order, progress);
    const work = await works[order.job.kind]();
    const { result, ...findings } = await work(order.job.request as never, desk);
    await writeFile(desk.output(RESULT_FILE), JSON.stringify(result));
    return { kind: "done", ...findings };
  } catch (thrown) {
    const error = blamingCap(thrown);
    if (!(error instanceof InputError)) return { kind: "fault", message: inspect(error) };
    return { kind: "refused", message: error.message.replaceAll(order.scratch + sep, "") };
  }
}

// The server was killed. The next one runs the job again.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.umask(0o077);
claimProcess();
const [order] = await once(process, "message");
if (process.connected) send(await carryOut(order), () => process.exit());
