import { statSync } from "node:fs";
import { InputError } from "../../../core/errors.ts";
import { BOX, Channel } from "../box/command.ts";
import { findProgram, type Mount, SYSTEM_PATH } from "../box/host.ts";
import type { BoxResult } from "../box/run-box.ts";
import { running, script } from "../box/script.ts";
import { atLimit, outcomeOf } from "../outcome.ts";
import { instructionMix } from "./instructions.ts";
import {
  compileLimits,
  compileOutcome,
  environmentOf,
  runPlainly,
  type Toolchain,
  type ToolchainContext,
} from "./toolchain.ts";

/** How one program is built and run. Steps are lines of shell. */
export interface Build {
  /** The source's name in `BOX`. */
  readonly file: string;
  /** Leaves what is needed to run it in the working folder. */
  readonly compile: string;
  /** Prints its instructions. */
  readonly disassemble: string;
  readonly program: readonly string[];
  /** Prints what the run left behind, and reads that. */
  readonly coverage?: { readonly print: string; read(lines: readonly string[]): Record<string, number> };
}

export interface Compiler {
  readonly path: string;
  readonly mounts: readonly Mount[];
  /** Prints a line that names it and its version. */
  readonly identify: string;
  build(source: string, purpose: "profile" | "run"): Build;
}

const NO_TIMER = ["Profiling C, C++ and Java needs GNU time.", 'Install it, as with "apt install time".'];
const UNPACK = `tar -xf ${BOX}/built.tar || exit`;
const TO_REPORT = `>&${Channel.report}`;

/** Compiles in one box and runs in another, since their limits differ. What was built passes through ductus's memory. */
export async function openCompiled(context: ToolchainContext, compiler: Compiler): Promise<Toolchain> {
  const { box, limits } = context;
  const { path, mounts } = compiler;
  const identified = await box({
    command: script(compiler.identify),
    files: {},
    mounts,
    limits: compileLimits,
  });
  const { reason } = outcomeOf(identified, compileLimits);
  if (reason !== undefined) {
    throw new InputError([
      `${path} does not work in the sandbox: ${reason}.`,
      "Install your system's own package of it.",
    ]);
  }
  const name = identified.stdout.toString().split("\n")[0]!.trim();
  const environment = environmentOf(name);
  const timer = findProgram("time", SYSTEM_PATH);
  const compile = (source: string, { file, compile }: Build, ...then: string[]): Promise<BoxResult> =>
    box({
      command: script("export PATH", `${compile} >&2 || exit`, ...then, "tar -cf - ./*"),
      files: { [file]: source },
      mounts,
      limits: compileLimits,
    });
  /** What was built is no part of what a program may write. */
  const withRoomFor = (built: Buffer): ToolchainContext => ({
    box,
    limits: { ...limits, disk: limits.disk + built.length, output: Math.max(limits.output, built.length) },
  });
  return {
    name,
    path,
    environment,
    fingerprint: JSON.stringify([environment, path, statSync(path).mtimeMs, compiler.build("", "profile")]),
    obstacleToProfiling: timer ? undefined : new InputError(NO_TIMER),
    async profile(source, stdin) {
      const build = compiler.build(source, "profile");
      const built = await compile(source, build, `${build.disassemble} ${TO_REPORT}`);
      const compiled = compileOutcome(built);
      if (compiled.status !== "ok") return { ...compiled, environment, features: {} };
      const mix = instructionMix(built.report);
      const coverage = build.coverage ? [`[ $code = 0 ] && ${build.coverage.print} ${TO_REPORT}`] : [];
      const result = await box({
        command: script(UNPACK, ...running(build.program, timer), ...coverage, "exit $code"),
        files: { "built.tar": built.stdout, stdin },
        mounts,
        limits: withRoomFor(built.stdout).limits,
      });
      const outcome = outcomeOf(result, limits);
      if (outcome.status !== "ok") return { ...outcome, environment, features: mix };
      const [user = 0, system = 0, totalMemory = 0] = result.report[0]!.split(" ").slice(1).map(Number);
      // It may have ended between two looks of the watch.
      if (1024 * totalMemory > limits.memory)
        return { ...atLimit("memory", limits), environment, features: mix };
      const totalTime = Math.round(1000 * (user + system));
      const features = { ...build.coverage?.read(result.report.slice(1)), totalTime, totalMemory, ...mix };
      return { ...outcome, environment, features };
    },
    async run(source, stdins) {
      const build = compiler.build(source, "run");
      const built = await compile(source, build);
      const { reason } = compileOutcome(built);
      if (reason !== undefined) return { compiled: false, reason };
      const job = { files: { "built.tar": built.stdout }, mounts };
      return runPlainly(withRoomFor(built.stdout), job, { setUp: [UNPACK], program: build.program }, stdins);
    },
  };
}
