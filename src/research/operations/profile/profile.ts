import { InputError } from "../../../core/errors.ts";
import { readStdin } from "../../../platform/intake/task-inputs/stdin.ts";
import type { CommonOptions, RunningOptions } from "../../../platform/operation/options.ts";
import { profileAll } from "../../../platform/operation/profile-all.ts";
import { Run } from "../../../platform/operation/run.ts";
import type { ProfileResult } from "./result.ts";

export interface ProfileOptions extends CommonOptions, Omit<RunningOptions, "run"> {
  readonly inputs: readonly string[];
  /** The path of one standard input for every program, in place of `runInputs`. */
  readonly stdin?: string;
}

/** Runs each input in the sandbox, and measures how it ran. */
export async function profile(options: ProfileOptions): Promise<ProfileResult> {
  if (options.stdin !== undefined && options.runInputs?.length) {
    throw new InputError("--stdin and --inputs both say what the programs read.\nGive one of them.");
  }
  const run = new Run(options);
  const documents = await run.readInputs(options.inputs);
  const stdin = options.stdin === undefined ? undefined : await readStdin(options.stdin);
  const attempts = await profileAll(run, documents, options, stdin);
  const results = attempts.flatMap(({ document, input, profile, obstacle }) => {
    const { id, language, task } = document;
    run.note(document, "skipped", obstacle);
    return profile ? [{ id, language, task, input, ...profile }] : [];
  });
  const only = results.length === 1 ? attempts.find((attempt) => attempt.profile)?.profile : undefined;
  return { ...only, results, ...run.diagnostics() };
}
