import { InputError } from "../../core/errors.ts";
import { type RunLimits, runLimits } from "../../core/limits.ts";
import { InputsByTask } from "../intake/task-inputs/inputs-by-task.ts";
import { readTaskInputs } from "../intake/task-inputs/read.ts";
import { RunCache } from "../sandbox/cache.ts";
import { Sandbox, type SandboxSettings } from "../sandbox/sandbox.ts";
import type { CommonOptions, RunningOptions } from "./options.ts";
import type { Run } from "./run.ts";

interface Opened {
  readonly runner: Sandbox;
  readonly inputs: InputsByTask;
}

export interface Profiling {
  readonly runner: Pick<Sandbox, "places" | "obstacleToProfiling" | "profile">;
  readonly inputs: InputsByTask;
}

const opened = new WeakMap<Run, Promise<Opened>>();
const inputsRead = new WeakMap<Run, Promise<InputsByTask>>();

export function limitsOf({
  timeLimit = runLimits.seconds,
  memoryLimit = runLimits.memory,
}: RunningOptions): RunLimits {
  return { ...runLimits, seconds: timeLimit, memory: memoryLimit };
}

/** A cache that cannot be used only costs time, so it gives one warning and no error. */
async function openCache(run: Run): Promise<SandboxSettings["cache"]> {
  const cache = new RunCache();
  let usable = true;
  const giveUp = (error: Error): void => {
    if (usable)
      run.warn(
        `Profiles cannot be kept in ${cache.folder} (${error.message}). Set XDG_CACHE_HOME, or give --no-cache.`,
      );
    usable = false;
  };
  await cache.open().catch(giveUp);
  if (!usable) return undefined;
  return { get: (key) => cache.get(key), set: (key, profile) => cache.set(key, profile).catch(giveUp) };
}

async function readInputsOf(run: Run, { runInputs = [] }: RunningOptions): Promise<InputsByTask> {
  if (runInputs.length === 0) return new InputsByTask();
  const { inputs, ledger } = await readTaskInputs(runInputs);
  run.record({ documents: [], ledger });
  return inputs;
}

/** The inputs are read once for each `Run`, so that its ledger lists them once. */
function inputsOf(run: Run, options: RunningOptions): Promise<InputsByTask> {
  if (!inputsRead.has(run)) inputsRead.set(run, readInputsOf(run, options));
  return inputsRead.get(run)!;
}

async function open(run: Run, options: RunningOptions & CommonOptions): Promise<Opened> {
  const { python, python2, threads, cache = true } = options;
  const limits = limitsOf(options);
  const inputs = await inputsOf(run, options);
  const runner = await Sandbox.open({
    python,
    python2,
    threads,
    limits,
    cache: cache ? await openCache(run) : undefined,
  });
  // If the user named an interpreter and it does not work, that is an error, and Python is not just skipped.
  if (python !== undefined || python2 !== undefined) await runner.toolchain("python");
  return { runner, inputs };
}

/** Opens this machine's sandbox, once for each `Run`. */
export function openSandbox(run: Run, options: RunningOptions & CommonOptions): Promise<Opened> {
  if (!opened.has(run)) opened.set(run, open(run, options));
  return opened.get(run)!;
}

/** Runs `work` with this machine's sandbox or, if there is a queue, with those of the workers. */
export async function withProfiling<T>(
  run: Run,
  options: RunningOptions & CommonOptions,
  languages: readonly string[],
  work: (profiling: Profiling) => Promise<T>,
): Promise<T> {
  const queue = run.queueSettings();
  if (!queue) return work(await openSandbox(run, options));
  if (options.python !== undefined || options.python2 !== undefined) {
    throw new InputError([
      "With --queue, programs run on the workers, and each chooses its own interpreter.",
      'Give --python and --python2 to "ductus worker".',
    ]);
  }
  const settings = {
    limits: limitsOf(options),
    cache: options.cache === false ? undefined : await openCache(run),
  };
  const inputs = await inputsOf(run, options);
  const { QueuedSandbox } = await import("../queue/programs.ts");
  const runner = await QueuedSandbox.open({ ...queue, languages }, settings);
  return work({ runner, inputs }).finally(() => runner.close());
}
