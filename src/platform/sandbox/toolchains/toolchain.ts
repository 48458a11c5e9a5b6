import { arch, cpus } from "node:os";
import type { InputError } from "../../../core/errors.ts";
import type { RunLimits } from "../../../core/limits.ts";
import type { ProgramRuns, RunProfile } from "../../../core/running.ts";
import type { BoxJob } from "../box/command.ts";
import type { BoxResult, RunBox } from "../box/run-box.ts";
import { running, script } from "../box/script.ts";
import { outcomeOf, type RunOutcome } from "../outcome.ts";

export type Profiled = RunProfile & RunOutcome;

/** How the programs of one language are run. */
export interface Toolchain {
  /** Such as "CPython 3.11.2". */
  readonly name: string;
  readonly path: string;
  /** The toolchain and the hardware. Timings can be compared only within one environment. */
  readonly environment: string;
  /** Changes with anything installed that could change a profile. */
  readonly fingerprint: string;
  /** Why it can run programs but not profile them. */
  readonly obstacleToProfiling?: InputError;
  profile(source: string, stdin: string): Promise<Profiled>;
  run(source: string, stdins: readonly string[]): Promise<ProgramRuns>;
}

/** What a toolchain is given to work with. */
export interface ToolchainContext {
  readonly box: RunBox;
  readonly limits: RunLimits;
}

const MB = 1024 * 1024;

/** A compiler needs more than most programs, and can be made to need far more. */
export const compileLimits: RunLimits = {
  seconds: 20,
  memory: 1024 * MB,
  processes: 64,
  disk: 128 * MB,
  output: 32 * MB,
};

let hardware: string | undefined;

export function environmentOf(toolchainName: string): string {
  hardware ??= `${cpus()[0]?.model.trim() ?? "unknown processor"} (${arch()})`;
  return `${toolchainName} on ${hardware}`;
}

export function compileOutcome(result: BoxResult): RunOutcome {
  const outcome = outcomeOf(result, compileLimits);
  if (outcome.status === "ok" || result.fault !== undefined) return outcome;
  return { ...outcome, reason: `did not compile: ${outcome.reason}` };
}

/** Runs a program that is ready, once for each input and each time in a fresh box. `setUp` is shell. */
export async function runPlainly(
  { box, limits }: ToolchainContext,
  job: Pick<BoxJob, "files" | "mounts" | "variables">,
  { setUp, program }: { setUp: readonly string[]; program: readonly string[] },
  stdins: readonly string[],
): Promise<ProgramRuns> {
  const command = script(...setUp, ...running(program), "exit $code");
  const runs = [];
  for (const stdin of stdins) {
    const result = await box({ ...job, command, limits, files: { ...job.files, stdin } });
    const { status, reason } = outcomeOf(result, limits);
    runs.push({ status, reason, stdout: result.stdout.toString() });
  }
  return { compiled: true, runs };
}
