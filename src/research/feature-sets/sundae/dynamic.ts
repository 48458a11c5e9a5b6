import { hashText } from "../../../core/hash.ts";
import { indicesByValue, mean, pick, sum } from "../../../core/lists.ts";
import type { Settings } from "../../../core/part.ts";
import { compiledFeatures, pythonFeatures, timingFeatures } from "../../../core/running.ts";
import { type AttachedRun, DYNAMIC_SET } from "../../../style/views/attachments.ts";
import type { FeatureSet } from "../../../style/views/feature-set.ts";
import { columnsNamed } from "../measured.ts";

type Reading = {
  readonly environment: string;
  /** A hash, which only groups files. */
  readonly task?: number;
  readonly succeeded: boolean;
  /** Each value x is held as ln(1 + x). */
  readonly values: Readonly<Record<string, number>>;
};

/** What is usual for each column: in one environment, and there for each task. Null where it is not to be used. */
type Baseline = {
  readonly environment: string;
  readonly means: readonly (number | null)[];
  readonly tasks: readonly { readonly task: number; readonly offsets: readonly number[] }[];
  /** For a file whose task has no offset: the share of its distance from the mean that is likely its own. Else 1. */
  readonly ownShares?: readonly number[];
};

export type DynamicState = { readonly names: readonly string[]; readonly usual: readonly Baseline[] };

const NAMES: readonly string[] = [...new Set([...pythonFeatures, ...compiledFeatures])];
/** With this many other authors, half of what a task's files have in common is put down to the task. */
const AUTHORS_FOR_HALF = 4;

type Labelled = Reading & { readonly label: number };

function baselineOf(runs: readonly Labelled[], names: readonly string[], isTimed: boolean): Baseline {
  const having = (among: readonly Labelled[], name: string): Labelled[] =>
    among.filter(({ values }) => name in values);
  const meanOf = (among: readonly Labelled[], name: string): number =>
    mean(among.map(({ values }) => values[name]!));
  const means = names.map((name) => {
    const own = having(runs, name);
    const isUsable = own.length > 0 && (isTimed || !timingFeatures.some((each) => each === name));
    return isUsable ? meanOf(own, name) : null;
  });
  const tasks = [...indicesByValue(runs.map(({ task }) => task))].flatMap(([task, places]) => {
    const offsets = names.map((name, column) => {
      const own = having(pick(runs, places), name);
      const others = new Set(own.map(({ label }) => label)).size - 1;
      if (others < 1 || means[column] === null) return 0;
      return ((meanOf(own, name) - means[column]!) * others) / (others + AUTHORS_FOR_HALF);
    });
    return task !== undefined && offsets.some(Boolean) ? [{ task, offsets }] : [];
  });
  // The least-squares slope of what offsets leave, on the whole distance. Without it, a new task's own demands would
  // swamp a learner that saw only what offsets leave.
  const byTask = new Map(tasks.map(({ task, offsets }) => [task, offsets]));
  const ownShares = names.map((name, column) => {
    const placed = having(runs, name).filter(({ task }) => byTask.has(task!));
    const distances = placed.map(({ values }) => values[name]! - (means[column] ?? 0));
    const whole = sum(distances.map((distance) => distance ** 2));
    const ofTasks = sum(placed.map(({ task }, at) => distances[at]! * byTask.get(task!)![column]!));
    return whole > 0 ? 1 - ofTasks / whole : 1;
  });
  return { environment: runs[0]!.environment, means, tasks, ownShares };
}

/**
 * Wang, Ji and Wang's dynamic features, each less what is usual among the training files of the same environment and
 * task. So 0 is the training mean, and stands for whatever is missing. Only the commonest environment's timings count.
 */
export const dynamic: FeatureSet<Settings, Reading | null, DynamicState, AttachedRun> = {
  name: DYNAMIC_SET,
  summary: "Calls, time, memory and instructions of a run, relative to the task; --run adds it",
  defaults: {},

  read(_, __, ___, run) {
    if (!run) return null;
    const { profile, task } = run;
    const logs = Object.entries(profile.features).map(([name, value]) => [name, Math.log1p(value)]);
    return {
      environment: profile.environment,
      task: task === undefined ? undefined : hashText(task),
      succeeded: profile.status === "ok",
      values: Object.fromEntries(logs),
    };
  },
  fit(readings, { labels }) {
    const runs = readings.flatMap((reading, row) => (reading ? [{ ...reading, label: labels[row]! }] : []));
    const names = NAMES.filter((name) => runs.some(({ values }) => name in values));
    const usual = [...indicesByValue(runs.map(({ environment }) => environment)).values()]
      .sort((a, b) => b.length - a.length)
      .map((places, rank) => baselineOf(pick(runs, places), names, rank === 0));
    return { names, usual };
  },
  columns: ({ names }) => columnsNamed([...names, "succeeded"], "dynamic"),
  transformer({ names, usual }) {
    const byEnvironment = new Map(
      usual.map(({ environment, means, tasks, ownShares }) => [
        environment,
        { means, ownShares, byTask: new Map(tasks.map(({ task, offsets }) => [task, offsets])) },
      ]),
    );
    return (reading, set) => {
      set(names.length, Number(reading?.succeeded ?? false));
      const here = reading && byEnvironment.get(reading.environment);
      if (!reading || !here) return;
      const offsets = here.byTask.get(reading.task!);
      for (const [column, name] of names.entries()) {
        const [value, usually] = [reading.values[name], here.means[column]!];
        if (value === undefined || usually === null) continue;
        const distance = value - usually;
        set(column, offsets ? distance - offsets[column]! : distance * (here.ownShares?.[column] ?? 1));
      }
    };
  },
};
