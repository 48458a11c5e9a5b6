import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Duplex } from "node:stream";
import { type BoxJob, bubblewrapArguments, Channel } from "./command.ts";
import { beforeSuspension } from "./suspension.ts";
import { type ExceededLimit, watch } from "./watch.ts";

/** What a box needs of the host. */
export interface Bubblewrap {
  readonly path: string;
  readonly filter: Buffer;
}

export interface BoxResult {
  /** For a process that was killed, this is 128 plus the signal's number, as in a shell. */
  readonly exitCode: number;
  readonly excess?: ExceededLimit;
  /** Why the box itself did not work. It says nothing about the program. */
  readonly fault?: string;
  readonly stdout: Buffer;
  readonly stderr: string;
  /** The lines that the job reported, after its first. */
  readonly report: readonly string[];
}

export type RunBox = (job: BoxJob) => Promise<BoxResult>;

/**
 * Runs a job in a fresh box, which touches no file of the host and ends when ductus does, however that ends.
 * The job's first act is to report a line. That tells its failures from bubblewrap's, and it ends a job whose
 * ductus was killed before bubblewrap could tie the two together.
 */
export async function runBox(bubblewrap: Bubblewrap, job: BoxJob): Promise<BoxResult> {
  const contents = [bubblewrap.filter, ...Object.values(job.files)];
  const child = spawn(bubblewrap.path, bubblewrapArguments(job), {
    env: {},
    cwd: "/",
    detached: true,
    stdio: ["ignore", ...Array<"pipe">(Channel.filter - 1 + contents.length).fill("pipe")],
  });
  if (child.pid === undefined) {
    const [error] = await once(child, "error");
    return { exitCode: 1, fault: String(error), stdout: Buffer.alloc(0), stderr: "", report: [] };
  }
  const channels = child.stdio as unknown as Duplex[];
  let ending: { excess?: ExceededLimit; fault?: string; suspended?: true } | undefined;
  const end = (why: typeof ending): void => {
    ending ??= why;
    child.kill("SIGKILL");
    // Should it have been too early for bubblewrap to pass that on, the job's first act fails.
    if (report.length === 0) channels[Channel.report]!.destroy();
  };
  const collect = (channel: number): Buffer[] => {
    const chunks: Buffer[] = [];
    let size = 0;
    channels[channel]!.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > job.limits.output) end({ excess: "output" });
      else chunks.push(chunk);
    });
    return chunks;
  };
  const [stdout, stderr] = [collect(Channel.stdout), collect(Channel.stderr)];
  const [report, info] = [collect(Channel.report), collect(Channel.info)];
  // A box that fails to start closes its channels unread, and its exit says why.
  for (const channel of channels.slice(1)) channel.on("error", () => {});
  for (const [index, content] of contents.entries()) channels[Channel.filter + index]!.resume().end(content);

  // Until the job has started, that process may still see the host's files.
  const firstPid = (): number | undefined =>
    (report.length > 0 && Number(/"child-pid": *(\d+)\D/.exec(Buffer.concat(info).toString())?.[1])) ||
    undefined;
  const stopWatching = watch(
    firstPid,
    job.limits,
    (excess) => end({ excess }),
    (error) => end({ fault: `its use of memory cannot be watched (${error})` }),
  );
  const stopListening = beforeSuspension(() => end({ suspended: true }));
  const [code, signal] = await once(child, "close").finally(() => {
    stopWatching();
    stopListening();
  });
  if (ending?.suspended) return runBox(bubblewrap, job);

  const errors = Buffer.concat(stderr).toString();
  const lines = Buffer.concat(report).toString().split("\n").slice(0, -1);
  const unstarted = lines.length === 0 ? errors.trim().split("\n").at(-1) || "it did not start" : undefined;
  return {
    exitCode: code ?? 1,
    ...(ending ?? { fault: signal ? `it was sent ${signal} from outside` : unstarted }),
    stdout: Buffer.concat(stdout),
    stderr: errors,
    report: lines.slice(1),
  };
}
