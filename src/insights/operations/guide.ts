import type { Document } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { distinctSorted, indicesByValue, range } from "../../core/lists.ts";
import { someOf } from "../../core/wording.ts";
import type { Diagnostics } from "../../platform/operation/diagnostics.ts";
import { type CommonOptions, DEFAULT_SEED } from "../../platform/operation/options.ts";
import { Run } from "../../platform/operation/run.ts";
import { type AdviceSources, recommenderFrom } from "../advice/advising.ts";
import type { Recommender } from "../causes/schema.ts";
import { assignTasks, taskKey } from "../causes/tasks.ts";
import { FEWEST_PEERS } from "../metrics/standing.ts";
import { readPrograms, toSolutions } from "./solutions.ts";

/** A reference that is measured and learned from once, so that advice can follow each keystroke. It holds no code. */
export interface Guide extends AdviceSources {
  /** The tasks that a user may choose from. */
  readonly tasks: readonly { readonly name: string; readonly solutions: number }[];
}

export interface GuideOptions extends CommonOptions {
  readonly reference: readonly string[];
  /**
   * Each names a task as `advise --task` does. If this is set, no other name from a path is listed: nothing tells
   * `ana/primes.py` from `primes/ana.py`, so it may be a student's.
   */
  readonly tasks?: readonly string[];
  /** Lets a small reference be measured on the calling thread. The server's main thread must not set it. */
  readonly mayBlock?: boolean;
}

export const NO_GUIDE: Guide = { references: [], recommenders: [], seed: DEFAULT_SEED, tasks: [] };
const ONLY_TASK = "The reference's task";

function sharedTasks(tasks: readonly (string | undefined)[]): Guide["tasks"] {
  return [...indicesByValue(tasks)]
    .flatMap(([name, { length }]) =>
      name !== undefined && length >= FEWEST_PEERS ? { name, solutions: length } : [],
    )
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** Files whose names tell no task can still be chosen together, as with `advise --task`. */
function tasksOf(programs: readonly Document[]): readonly (string | undefined)[] {
  const named = assignTasks([], programs).ofReferences;
  return sharedTasks(named).length > 0 ? named : assignTasks([], programs, ONLY_TASK).ofReferences;
}

/** Each program's task, where it is stated or is one of those `given`. */
function confirmedTasks(programs: readonly Document[], given: readonly string[]): (string | undefined)[] {
  const named = assignTasks([], programs).ofReferences;
  const tasks = programs.map(({ task }, at) => task && named[at]);
  for (const name of given) {
    const { ofReferences } = assignTasks([], programs, name);
    const own = range(programs.length).filter((at) => taskKey(ofReferences[at] ?? "") === taskKey(name));
    // A name that is in no path takes every file, which is right only for a lone task.
    if (own.length < FEWEST_PEERS || (given.length > 1 && own.length === programs.length))
      throw new InputError([
        `--task: the reference has under ${FEWEST_PEERS} solutions of "${name}".`,
        "Give the name of its files, or of the folder that holds them.",
      ]);
    for (const at of own) tasks[at] = ofReferences[at];
  }
  return tasks;
}

export async function prepareGuide(options: GuideOptions): Promise<{ guide: Guide } & Diagnostics> {
  const run = new Run(options);
  const programs = await readPrograms(run, options.reference);
  const confirmed = options.tasks && confirmedTasks(programs, options.tasks);
  const all = tasksOf(programs).map((task, at) => confirmed?.[at] ?? task);
  return run.compute(
    async (context) => {
      const references = await toSolutions(run, programs, all, false, context);
      const recommenders: Recommender[] = [];
      for (const language of distinctSorted(references.map((each) => each.language))) {
        const learned = await recommenderFrom(references, language, DEFAULT_SEED, context);
        if (typeof learned !== "string") recommenders.push(learned);
      }
      const tasks = sharedTasks(references.map(({ task }) => task)).filter(
        ({ name }) => confirmed?.includes(name) ?? true,
      );
      return { guide: { references, recommenders, seed: DEFAULT_SEED, tasks }, ...run.diagnostics() };
    },
    options.mayBlock ? programs : undefined,
  );
}

/** Returns a task's name as the guide spells it. */
export function taskIn({ tasks }: Guide, given: string): string {
  const task = tasks.find(({ name }) => taskKey(name) === taskKey(given));
  if (task) return task.name;
  const names = tasks.map(({ name }) => name);
  throw new InputError([
    `The reference has no task "${given}" with ${FEWEST_PEERS} solutions or more.`,
    names.length > 0
      ? `Choose from: ${someOf(names, 12)}.`
      : "Choose a reference that has, or leave the task out.",
  ]);
}
