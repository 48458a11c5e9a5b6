import { fork } from "node:child_process";
import { once } from "node:events";
import { isatty } from "node:tty";
import { nodeFlags, outOfAddressSpace } from "../platform/threads/address-space.ts";

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** How Node ends when it cannot map memory. */
const CRASHES: readonly string[] = ["SIGABRT", "SIGTRAP", "SIGSEGV", "SIGILL", "SIGBUS"];
const RESTARTED = "DUCTUS_RESTARTED";

/** Runs this command again in a Node that fits under a cap on address space, and ends as that one does. */
export async function restartUnderCap(cap: number): Promise<void> {
  const child = fork(process.argv[1]!, process.argv.slice(2), {
    execArgv: [...process.execArgv, ...nodeFlags(cap)],
    // The C library otherwise reserves 64 MB for each thread.
    env: { MALLOC_ARENA_MAX: "2", ...process.env, [RESTARTED]: "1" },
  });
  for (const signal of STOPS) {
    process.on(signal, () => {
      // A terminal sends Ctrl-C to both processes, and a second one would cut short an orderly stop.
      if (signal !== "SIGINT" || !isatty(0)) child.kill(signal);
    });
  }
  const [status, signal] = await once(child, "exit");
  if (CRASHES.includes(signal)) throw outOfAddressSpace(cap);
  for (const stop of STOPS) process.removeAllListeners(stop);
  if (signal) process.kill(process.pid, signal);
  else process.exitCode = status;
}

/** A restarted command must not outlive the process that the user started, even if that one is killed. */
export function endWithParent(): void {
  if (process.env[RESTARTED] === undefined) return;
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel?.unref();
}
