import { readdirSync, readFileSync, statfsSync } from "node:fs";
import type { RunLimits } from "../../../core/limits.ts";
import { sum } from "../../../core/lists.ts";
import { OUTPUT, SCRATCH } from "./command.ts";

/** The limit that a box was stopped at. */
export type ExceededLimit = "processor" | "clock" | "memory" | "disk" | "files" | "output";

export const CLOCK_PER_PROCESSOR_SECOND: number = 3;

const INTERVAL_MS = 25;
/** A longer gap means that ductus was busy or the machine asleep, which is not the program's doing. */
const LONGEST_GAP_MS = 250;
/** On a busy machine, a program that could run is mostly waiting for its turn. Its result should not depend on that. */
const SHARE_WHEN_READY = 0.25;
const TICKS_PER_SECOND = 100;
/** Empty files take the kernel's memory and none of the scratch folder's size. */
export const MOST_SCRATCH_FILES: number = 10_000;

/** Returns undefined if the process has ended, which it may do at any moment. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ESRCH", "EINVAL"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}

function textOf(path: string): string {
  return unlessGone(() => readFileSync(path, "latin1")) ?? "";
}

/** Its seconds include those of the children that it has waited for. */
function activityOf(process: string): { isReady: boolean; seconds: number } {
  const stat = textOf(`${process}/stat`);
  const afterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return {
    isReady: afterName[0] === "R",
    seconds: sum(afterName.slice(11, 15).map(Number)) / TICKS_PER_SECOND,
  };
}

/** The total of some lines of a file of the process's, in bytes. */
function sizeIn(process: string, file: string, lines: RegExp): number | undefined {
  // The threads share their memory, but one that has ended shows none, and that may be the first.
  for (const thread of unlessGone(() => readdirSync(`${process}/task`)) ?? []) {
    const sizes = [...textOf(`${process}/task/${thread}/${file}`).matchAll(lines)];
    if (sizes.length > 0) return 1024 * sum(sizes.map(([, kib]) => Number(kib)));
  }
  return undefined;
}

/** A process's memory. This is quick, but it counts a page that forked processes share once for each of them. */
function residentOf(process: string): number {
  return sizeIn(process, "status", /^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s*(\d+)/gm) ?? 0;
}

/** A process's memory with shared pages counted once, which is slower. A process that hides this is charged in full. */
function shareOf(process: string): number {
  try {
    const share = sizeIn(process, "smaps_rollup", /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)/gm);
    return share === undefined
      ? residentOf(process)
      : share + (sizeIn(process, "status", /^VmPTE:\s*(\d+)/gm) ?? 0);
  } catch {
    return residentOf(process);
  }
}

/** Reads the box's own /proc, which lists its processes and no others. */
function look(pid: number, limits: RunLimits): { excess?: ExceededLimit; isReady?: boolean } {
  const root = `/proc/${pid}/root`;
  const processes = readdirSync(`${root}/proc`)
    .filter((name) => /^\d+$/.test(name))
    .map((name) => `${root}/proc/${name}`);
  if ([residentOf, shareOf].every((measure) => sum(processes.map(measure)) > limits.memory))
    return { excess: "memory" };
  const activities = processes.map(activityOf);
  if (sum(activities.map(({ seconds }) => seconds)) > limits.seconds) return { excess: "processor" };
  const folders = [SCRATCH, OUTPUT].map((folder) => statfsSync(root + folder));
  if (folders.some(({ files, ffree }) => files - ffree > MOST_SCRATCH_FILES)) return { excess: "files" };
  if (folders.some(({ bfree }) => bfree === 0)) return { excess: "disk" };
  return { isReady: activities.some(({ isReady }) => isReady) };
}

/** Holds all of a box's processes together to the limits. `pid` gives its first one, once it runs. Returns how to stop. */
export function watch(
  pid: () => number | undefined,
  limits: RunLimits,
  onExcess: (excess: ExceededLimit) => void,
  onBlind: (error: unknown) => void,
): () => void {
  let elapsed = 0;
  let last = performance.now();
  let refusals = 0;
  const timer = setInterval(() => {
    const now = performance.now();
    const gap = Math.min(now - last, LONGEST_GAP_MS);
    last = now;
    try {
      const first = pid();
      const seen = first === undefined ? { isReady: true } : unlessGone(() => look(first, limits));
      refusals = 0;
      elapsed += seen?.isReady ? gap * SHARE_WHEN_READY : gap;
      if (seen?.excess) onExcess(seen.excess);
    } catch (error) {
      // A process that is ending refuses for a moment. A box that cannot be watched must not go on.
      if (++refusals > 20) onBlind(error);
    }
    if (elapsed > 1000 * CLOCK_PER_PROCESSOR_SECOND * limits.seconds) onExcess("clock");
  }, INTERVAL_MS);
  return () => clearInterval(timer);
}
