import { fork } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { join } from "node:path";
import { addressSpaceCap, nodeFlags, outOfAddressSpace } from "../../platform/threads/address-space.ts";
import { shipped } from "../shipped.ts";
import { type JobMessage, type JobOutcome, type JobProgress, type JobSpec, Scratch } from "./messages.ts";

export interface ProcessOptions {
  readonly nice: number;
  readonly stop: AbortSignal;
  readonly onProgress: (progress: JobProgress) => void;
}

const STDERR_KEPT = 4000;

/** Whoever stops the server from a terminal or a service manager signals its jobs too. */
export const INTERRUPTED = { kind: "interrupted" } as const;

function outcomeOfExit(signal: NodeJS.Signals | null, stderrTail: string): JobOutcome | typeof INTERRUPTED {
  if (signal === "SIGINT" || signal === "SIGTERM" || signal === "SIGHUP") return INTERRUPTED;
  if (addressSpaceCap !== undefined && signal !== null && signal !== "SIGKILL")
    return { kind: "refused", message: outOfAddressSpace(addressSpaceCap).message };
  if (signal !== "SIGKILL" && !/out of memory/i.test(stderrTail))
    return { kind: "fault", message: stderrTail };
  return {
    kind: "refused",
    message:
      "The job was killed, most likely for want of memory.\nClose other programs, or give it fewer files.",
  };
}

/** Does a job in a process of its own, which can be killed at any point and gives way to the server. */
export function runProcess(
  spec: JobSpec,
  { nice, stop, onProgress }: ProcessOptions,
): Promise<JobOutcome | typeof INTERRUPTED> {
  stop.throwIfAborted();
  const child = fork(shipped("dist/server/jobs/main.js"), {
    cwd: join(spec.scratch, Scratch.inputs),
    env: { ...process.env, DUCTUS_TOKEN: undefined },
    execArgv: nodeFlags(),
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  // On Linux a priority is one thread's, and passes to those that it starts. So it is set before it starts any.
  if (child.pid !== undefined) setPriority(child.pid, Math.max(nice, getPriority()));
  stop.addEventListener("abort", () => child.kill("SIGKILL"));
  let outcome: JobOutcome | undefined;
  let stderrTail = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    stderrTail = (stderrTail + text).slice(-STDERR_KEPT);
  });
  child.on("message", (message: JobMessage) => {
    if (message.kind === "progress") onProgress(message.progress);
    else outcome = message;
  });
  return new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (_, signal) => resolve(outcome ?? outcomeOfExit(signal, stderrTail)));
    // If it cannot be sent the child is dead, which "close" reports.
    child.send(spec, () => {});
  });
}
