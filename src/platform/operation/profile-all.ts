import type { Document } from "../../core/document.ts";
import type { InputError } from "../../core/errors.ts";
import { distinctSorted, indicesByValue, range } from "../../core/lists.ts";
import { isRunnable, type RunProfile } from "../../core/running.ts";
import { silent } from "../../core/runtime.ts";
import { counted, grouped, someOf } from "../../core/wording.ts";
import { type Profiling, withProfiling } from "./open-sandbox.ts";
import type { CommonOptions, RunningOptions } from "./options.ts";
import type { Run } from "./run.ts";

/** A document with its profile, or with why it was not run. */
export interface ProfileAttempt {
  readonly document: Document;
  /** The name of the task's input that it was given. */
  readonly input?: string;
  readonly profile?: RunProfile;
  readonly obstacle?: string;
}

const LIKE_PYTHON_2 = /Missing parentheses in call|NameError: name '(raw_input|xrange|unicode|long|unichr)'/;

/** Profiles each document on `stdin` or, without that, on its task's first input. Refuses if none can be run. */
export function profileAll(
  run: Run,
  documents: readonly Document[],
  options: RunningOptions & CommonOptions,
  stdin?: string,
): Promise<ProfileAttempt[]> {
  return withProfiling(run, options, languagesOf(documents), (profiling) =>
    profileWith(profiling, run, documents, options, stdin),
  );
}

function languagesOf(documents: readonly Document[]): string[] {
  return distinctSorted(documents.map(({ language }) => language));
}

async function profileWith(
  { runner, inputs }: Profiling,
  run: Run,
  documents: readonly Document[],
  options: RunningOptions & CommonOptions,
  stdin?: string,
): Promise<ProfileAttempt[]> {
  const obstacles = new Map<string, InputError | undefined>();
  const languages = languagesOf(documents);
  for (const language of languages) obstacles.set(language, await runner.obstacleToProfiling(language));
  if (languages.length > 0 && languages.every((language) => obstacles.get(language)))
    throw obstacles.get(languages.find(isRunnable) ?? languages[0]!);
  for (const [language, obstacle] of obstacles)
    if (obstacle && isRunnable(language))
      run.warn(`Programs in ${language} were not run. ${obstacle.lines.join(" ")}`);

  const advance = (options.progress ?? silent)("Running", documents.length);
  const attempt = async (document: Document): Promise<ProfileAttempt> => {
    const obstacle = obstacles.get(document.language)?.lines[0];
    if (obstacle) return { document, obstacle };
    const [input] = inputs.ofDocument(document);
    return {
      document,
      input: input?.name,
      profile: await runner.profile(document, stdin ?? input?.stdin ?? ""),
    };
  };
  const attempts: ProfileAttempt[] = [];
  const waiting = documents.entries();
  const drain = async (): Promise<void> => {
    for (const [index, document] of waiting) {
      attempts[index] = await attempt(document);
      advance(1);
    }
  };
  await Promise.all(range(runner.places + 1).map(drain));

  const withoutInput = attempts.filter(
    ({ profile, input }) => profile && input === undefined && stdin === undefined,
  );
  if (withoutInput.length > 0 && inputs.tasks.length > 0) {
    const lacking = distinctSorted(withoutInput.map(({ document }) => document.task ?? "files with no task"));
    run.warn(
      `${counted(withoutInput.length, "program")} ran on an empty input. --inputs has nothing for ${someOf(lacking)}; it has ${someOf(inputs.tasks)}.`,
    );
  } else if (
    withoutInput.some(({ profile }) => /EOFError|NoSuchElement|StopIteration|''/.test(profile?.reason ?? ""))
  ) {
    run.warn(
      "No input was given, and some programs seem to read one. Give it with --inputs, or to profile with --stdin.",
    );
  }
  if (
    options.python2 === undefined &&
    attempts.some(({ profile }) => LIKE_PYTHON_2.test(profile?.reason ?? ""))
  )
    run.warn("Some programs seem to be written in Python 2. Name an interpreter for them with --python2.");
  return attempts;
}

/** Gives one warning for all the programs that failed. */
export function warnOfFailures(run: Run, attempts: readonly ProfileAttempt[]): void {
  const statuses = attempts.flatMap(({ profile }) => profile?.status ?? []);
  const failures = statuses.filter((status) => status !== "ok");
  if (failures.length === 0) return;
  const kinds = [...indicesByValue(failures)].map(
    ([status, each]) => `${grouped(each.length)} ${status.replaceAll("-", " ")}`,
  );
  run.warn(
    `${grouped(failures.length)} of ${counted(statuses.length, "program")} did not run to the end (${kinds.join(", ")}). They keep their static features; the ledger of --json says why.`,
  );
}
