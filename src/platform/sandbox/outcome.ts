import { constants } from "node:os";
import { formatSize, type RunLimits } from "../../core/limits.ts";
import type { RunStatus } from "../../core/running.ts";
import { grouped } from "../../core/wording.ts";
import type { BoxResult } from "./box/run-box.ts";
import { CLOCK_PER_PROCESSOR_SECOND, type ExceededLimit, MOST_SCRATCH_FILES } from "./box/watch.ts";

export interface RunOutcome {
  readonly status: RunStatus;
  readonly reason?: string;
  /** Set where the machine may be to blame, so that another try could end otherwise. */
  readonly transient?: true;
}

const LONGEST_REASON = 200;
const NO_MEMORY =
  /^(\S*MemoryError|\s*what\(\):\s+std::bad_alloc|Exception in .*OutOfMemoryError(?!.*thread))|out of memory allocating|virtual memory exhausted/;

export function atLimit(excess: ExceededLimit, { seconds, memory, disk, output }: RunLimits): RunOutcome {
  const outcomes: Record<ExceededLimit, RunOutcome> = {
    processor: { status: "timed-out", reason: `used more than ${seconds} s of processor time` },
    clock: {
      status: "timed-out",
      reason: `had not ended after ${Number((CLOCK_PER_PROCESSOR_SECOND * seconds).toPrecision(6))} s`,
      transient: true,
    },
    memory: { status: "out-of-memory", reason: `needed more than ${formatSize(memory)} of memory` },
    disk: { status: "failed", reason: `filled its scratch folder of ${formatSize(disk)}` },
    files: { status: "failed", reason: `made more than ${grouped(MOST_SCRATCH_FILES)} files` },
    output: {
      status: "failed",
      reason: `wrote more than ${formatSize(output)} to its output or to one file`,
    },
  };
  return outcomes[excess];
}

/** The line that names the fault: the first of a compiler's or the JVM's, and otherwise the last. */
function messageIn(stderr: string): string | undefined {
  const lines = stderr.split("\n").filter((line) => line.trim() !== "");
  const telling = lines.find((line) =>
    /^\S+ (fatal |internal compiler )?error: |undefined reference|^Exception in thread|^Error: /.test(line),
  );
  return telling ?? lines.at(-1);
}

export function outcomeOf({ exitCode, excess, fault, stderr }: BoxResult, limits: RunLimits): RunOutcome {
  if (fault !== undefined)
    return { status: "failed", reason: `the sandbox failed: ${fault}`, transient: true };
  if (excess) return atLimit(excess, limits);
  if (exitCode === 0) return { status: "ok" };
  const signal = Object.entries(constants.signals).find(([, number]) => number === exitCode - 128)?.[0];
  const message = messageIn(stderr) ?? "";
  if (signal === "SIGXCPU") return atLimit("processor", limits);
  if (signal === "SIGXFSZ" || /File too large|File size limit exceeded/.test(message))
    return atLimit("output", limits);
  if (/No space left on device/.test(message)) return atLimit("disk", limits);
  if (NO_MEMORY.test(message)) return atLimit("memory", limits);
  const said = message
    .replace(/\/box\/|\p{Cc}/gu, "")
    .trim()
    .slice(0, LONGEST_REASON);
  const reason = signal
    ? [`was ended by ${signal}`, said].filter(Boolean).join(": ")
    : said || `ended with exit code ${exitCode}`;
  // A machine that is short of memory or processes does this to any program.
  const starved =
    signal === "SIGKILL" ||
    /temporarily unavailable|Cannot allocate memory|(create|start) .*thread|fork/i.test(message);
  return { status: "failed", reason, ...(starved && { transient: true }) };
}
