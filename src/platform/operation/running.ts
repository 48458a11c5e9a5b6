import { attach, type Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import type { ProgramRunner, TaskInputs } from "../../core/running.ts";
import { type AttachedRun, DYNAMIC_SET } from "../../style/views/attachments.ts";
import type { CommonOptions, RunningOptions } from "./options.ts";
import type { Run } from "./run.ts";

export interface Running {
  readonly runner: ProgramRunner;
  readonly inputs: TaskInputs;
}

function isAsked(options: RunningOptions): boolean {
  if (!options.run && options.runInputs?.length) {
    throw new InputError(
      "--inputs is for running the programs, which needs --run.\nAdd --run, or leave out --inputs.",
    );
  }
  return options.run === true;
}

/** Opens the sandbox and reads the inputs, once for each `Run`; nothing without `run`. It needs no closing. */
export async function openRunning(
  run: Run,
  options: RunningOptions & CommonOptions,
): Promise<Running | undefined> {
  if (!isAsked(options)) return undefined;
  const { openSandbox } = await import("./open-sandbox.ts");
  return openSandbox(run, options);
}

/**
 * With `run`, profiles each document on its task's first input and attaches the run to it, unless its language
 * cannot be run here. The documents that come back are the same objects, so the ledger still knows them.
 */
export async function attachProfiles<D extends Document>(
  run: Run,
  documents: readonly D[],
  options: RunningOptions & CommonOptions,
): Promise<readonly D[]> {
  if (!isAsked(options)) return documents;
  const { profileAll, warnOfFailures } = await import("./profile-all.ts");
  const attempts = await profileAll(run, documents, options);
  for (const { document, profile, obstacle } of attempts) {
    if (profile) attach(document, DYNAMIC_SET, { profile, task: document.task } satisfies AttachedRun);
    run.note(
      document,
      undefined,
      obstacle ? `not run: ${obstacle}` : profile?.reason && `when run: ${profile.reason}`,
    );
  }
  warnOfFailures(run, attempts);
  return documents;
}
