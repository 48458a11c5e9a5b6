import type { Document } from "../../core/document.ts";

type Named = Pick<Document, "id" | "task">;

/** Names that any task's solution may have. The file's folder then names the task. */
const GENERIC: RegExp = /^(main|solution|sol|solve|answer|program|code|index|app|submission|source|script)$/;
/** Names of files that solve no task by themselves. */
const SUPPORTING: RegExp = /^(utils?|helpers?|tests?|common|config|setup|__init__)$/;

/** Names that differ only in letter case, or in the choice of space, `-` or `_`, have one key. */
export function taskKey(name: string): string {
  return name
    .trim()
    .normalize("NFC")
    .toLowerCase()
    .replace(/(?<=\S)[-_\s]+(?=[^\s_])/g, "-");
}

/** The folders of a path, then its file's name without the extension. A record's id has none. */
function namesIn(id: string): string[] {
  const stem = /^(.+)\.[a-z+]+$/i.exec(id)?.[1];
  return stem?.split(/[\\/]/).filter((name) => /[^.]/.test(name)) ?? [];
}

function taskByName(id: string): string | undefined {
  const [stem, folder] = namesIn(id).reverse();
  if (stem === undefined || SUPPORTING.test(taskKey(stem))) return undefined;
  if (GENERIC.test(taskKey(stem))) return folder;
  // Every contest has a problem A.
  return stem.length === 1 ? folder && `${folder}/${stem}` : stem;
}

export interface Tasks {
  readonly ofInputs: readonly (string | undefined)[];
  readonly ofReferences: readonly (string | undefined)[];
  /** The inputs' task was taken to be the only one that the references have. */
  readonly isAssumed: boolean;
}

/**
 * A file's task is the one stated for it, or else its name. `given` holds for every input, and for the references
 * that state none and have it in their path. Tasks only say which files to compare; no model sees them.
 */
export function assignTasks(inputs: readonly Named[], references: readonly Named[], given?: string): Tasks {
  const spellings = new Map<string, string>();
  const spelt = (task: string | undefined): string | undefined => {
    if (task !== undefined && !spellings.has(taskKey(task))) spellings.set(taskKey(task), task);
    return task === undefined ? task : spellings.get(taskKey(task));
  };
  const isUnder = (id: string): boolean =>
    given !== undefined && namesIn(id).map(taskKey).includes(taskKey(given));
  const named = references.map(({ id, task }) => spelt(task ?? (isUnder(id) ? given : taskByName(id))));
  // Names that never recur, or never differ, are not those of tasks.
  const namesTasks = ![1, references.length].includes(new Set(named).size);
  const isOneTask =
    given !== undefined ? !namesTasks && !named.includes(spelt(given)) : references.length === 1;
  const ofReferences = references.map(({ id, task }, at) =>
    isOneTask && task === undefined ? spelt(given ?? named[at] ?? id) : named[at],
  );
  const known = new Set(ofReferences);
  const statedTasks = new Set(references.map(({ task }) => spelt(task)));
  const ofInputs = inputs.map(({ id, task }) => {
    const stated = given ?? task;
    if (stated !== undefined) return spelt(stated);
    const [name, folder] = [spelt(taskByName(id)), spelt(namesIn(id).at(-2))];
    if (name !== undefined && known.has(name)) return name;
    return statedTasks.has(folder) ? folder : undefined;
  });
  const [only] = known;
  const isAssumed = known.size === 1 && only !== undefined && ofInputs.every((task) => task === undefined);
  return { ofReferences, ofInputs: isAssumed ? inputs.map(() => only) : ofInputs, isAssumed };
}
