export const runStatuses = ["ok", "failed", "timed-out", "out-of-memory"] as const;

export type RunStatus = (typeof runStatuses)[number];

/** The languages whose programs can be run. */
export const runnableLanguages = ["python", "c", "cpp", "java"] as const;

export type RunnableLanguage = (typeof runnableLanguages)[number];

export function isRunnable(language: string): language is RunnableLanguage {
  return runnableLanguages.some((each) => each === language);
}

/** The total number of calls, and the number of functions in each band of call counts. */
const callFeatures = [
  "calls",
  "functionsCalledOnce",
  "functionsCalled10To49",
  "functionsCalled50To99",
  "functionsCalled100OrMore",
] as const;

/** Times are milliseconds and memory is KiB. */
export const pythonRunFeatures = [
  ...callFeatures,
  "moduleTime",
  "totalTime",
  "functionMemory",
  "totalMemory",
] as const;

/** Stores to names in the bytecode, by slot, and its length. They need compiling only, so a failed run has them. */
export const pythonBytecodeFeatures = [
  "slots",
  "mostStores",
  "fewestStores",
  "meanStores",
  "slotsUnder10Stores",
  "slotsOver10Stores",
  "slotsOver20Stores",
  "slotsOver40Stores",
  "instructions",
] as const;

/** The 18 dynamic features of Wang, Ji and Wang (AISec 2018). */
export const pythonFeatures = [...pythonRunFeatures, ...pythonBytecodeFeatures] as const;

/** Counts of machine or JVM instructions. They need compiling only, so a failed run has them. */
export const instructionFeatures = [
  "instructions",
  "moveInstructions",
  "arithmeticInstructions",
  "branchInstructions",
  "callInstructions",
] as const;

/** The features of C, C++ and Java. Counting calls needs gcov, so Java has no such counts. */
export const compiledFeatures = [
  ...callFeatures,
  "totalTime",
  "totalMemory",
  ...instructionFeatures,
] as const;

/** The features that depend on the `environment`'s speed, and differ a little from run to run. */
export const timingFeatures = ["moduleTime", "totalTime"] as const;

/** What one run of a program under a profiler showed. */
export interface RunProfile {
  readonly status: RunStatus;
  /** Why the status is not "ok". */
  readonly reason?: string;
  /** The interpreter or compiler, and the hardware. Timings from different environments are never compared. */
  readonly environment: string;
  /** Raw values, none negative. A feature that could not be measured is absent, never zero. */
  readonly features: Readonly<Record<string, number>>;
}

/** One standard input of a task. */
export interface TaskInput {
  readonly name: string;
  readonly stdin: string;
  /** A right answer, where one was given. There may be others. */
  readonly stdout?: string;
}

export interface TaskInputs {
  /** The inputs for a document's task, in the order of their names; empty if there are none. */
  of(task: string | undefined): readonly TaskInput[];
}

export interface Program {
  readonly source: string;
  readonly language: string;
}

export interface ProgramOutput {
  readonly status: RunStatus;
  /** Why the status is not "ok". */
  readonly reason?: string;
  readonly stdout: string;
}

export type ProgramRuns =
  | { readonly compiled: true; readonly runs: readonly ProgramOutput[] }
  | { readonly compiled: false; readonly reason: string };

/** Runs programs in isolation, with no profiler. Calls may overlap: it queues them. */
export interface ProgramRunner {
  /** Why programs in this language cannot be run here, if they cannot. */
  obstacle(language: string): Promise<string | undefined>;
  /** Compiles once, and runs once for each standard input, in order. With none, it only compiles. */
  run(program: Program, stdins: readonly string[]): Promise<ProgramRuns>;
}
