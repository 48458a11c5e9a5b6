import { groupedBy, indicesByValue, mean, pick, range, sum } from "../../core/lists.ts";
import { memoised } from "../../core/memoised.ts";
import { quantile } from "../../core/statistics.ts";
import { PUBLISHED_METRICS } from "../../insights/metrics/measure.ts";
import type { Metrics } from "../../insights/metrics/measures.ts";
import { habits } from "../../style/habits/catalogue.ts";
import { cramersV } from "./confounds.ts";
import { byAuthor, type Labelling } from "./design.ts";
import { clearThreshold, effectOf } from "./effects.ts";
import { FEWEST_AUTHORS } from "./membership.ts";
import type { Trait } from "./schema.ts";

export type StudyMetric = (typeof PUBLISHED_METRICS)[number];

/** What is noted of one file. */
export interface FileTraits {
  readonly source: string;
  readonly task?: string;
  /** Missing where the file is no program. */
  readonly metrics?: Pick<Metrics, StudyMetric>;
  readonly habits: Uint16Array;
}

type Subject = Pick<Trait, "kind" | "name">;

const WORD: RegExp = /[\p{L}_][\p{L}\p{N}_]+/gu;
const LONGEST_WORD = 40;
const MOST_WORDS_TRIED = 1000;
const MOST_LINK_TO_TASK = 0.35;
/** The most traits of each kind that are kept for each group. */
const MOST_KEPT = 6;
const QUANTILES: readonly number[] = [0.05, 0.25, 0.5, 0.75, 0.95];

const wordsIn = memoised((file: FileTraits): ReadonlySet<string> => new Set(file.source.match(WORD)));

/** A trait's value in one author's files, or in one file. It is undefined if they give no chance to show it. */
export function traitValue({ kind, name }: Subject, files: readonly FileTraits[]): number | undefined {
  if (kind === "word") return mean(files.map((file) => Number(wordsIn(file).has(name))));
  if (kind === "metric") {
    const values = files.flatMap(({ metrics }) => metrics?.[name as StudyMetric] ?? []);
    return values.length > 0 ? quantile(values, 0.5) : undefined;
  }
  const place = habits.findIndex((habit) => habit.name === name);
  const [times, chances] = [0, 1].map((cell) => sum(files.map((file) => file.habits[2 * place + cell] ?? 0)));
  return chances ? times! / chances : undefined;
}

/** A word of fewer authors could be somebody's name. */
function commonWords(authors: readonly (readonly FileTraits[])[]): string[] {
  const used = authors.flatMap((files) => [...new Set(files.flatMap((file) => [...wordsIn(file)]))]);
  return [...indicesByValue(used)]
    .filter(([word, { length }]) => length >= FEWEST_AUTHORS && word.length <= LONGEST_WORD)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_WORDS_TRIED)
    .map(([word]) => word);
}

/** Whether a word mostly tells which task was solved, as the answer that a task asks for does. */
function followsTask(word: string, tasks: readonly (readonly FileTraits[])[]): boolean {
  const counts = tasks.map((files) => files.filter((file) => wordsIn(file).has(word)).length);
  const table = counts.map((count, task) => [count, tasks[task]!.length - count]);
  return tasks.length > 1 && cramersV(table) > MOST_LINK_TO_TASK;
}

/** The files of each task that many solved. */
function sharedTasks(files: readonly FileTraits[], authorOf: readonly number[]): FileTraits[][] {
  return [...indicesByValue(files.map(({ task }) => task))]
    .filter(([task, own]) => task !== undefined && new Set(pick(authorOf, own)).size >= FEWEST_AUTHORS)
    .map(([, own]) => pick(files, own));
}

/** The strongest for each group. Words that always come together, such as the parts of one import, count once. */
function strongest(traits: readonly Trait[], groupCount: number): Trait[] {
  const kept = range(groupCount).flatMap((group) => {
    const clear = traits.filter(({ groups }) => groups[group]!.isClear);
    const size = ({ groups }: Trait): number => Math.abs(groups[group]!.effect);
    const keyOf = ({ kind, name, groups }: Trait): string =>
      kind === "word" ? JSON.stringify(groups) : name;
    const distinct = [...groupedBy(clear, keyOf).values()].map(([first]) => first!);
    return distinct.sort((a, b) => size(b) - size(a)).slice(0, MOST_KEPT);
  });
  return [...new Set(kept)];
}

/** How the groups differ, in terms that a person can check. Each author counts once. */
export function describeTraits(
  files: readonly FileTraits[],
  { authorOf, groupOf, groupCount }: Labelling,
): Trait[] {
  const positions = byAuthor(authorOf, range(files.length));
  const authors = positions.map((own) => pick(files, own));
  const subjects: Subject[] = [
    ...PUBLISHED_METRICS.map((name) => ({ kind: "metric" as const, name })),
    ...habits.map(({ name }) => ({ kind: "habit" as const, name })),
    ...commonWords(authors).map((name) => ({ kind: "word" as const, name })),
  ];
  const threshold = clearThreshold(subjects.length * (groupCount === 2 ? 1 : groupCount));
  const traits = subjects.flatMap((subject): Trait[] => {
    const values = range(groupCount).map((): number[] => []);
    for (const [author, own] of authors.entries()) {
      const value = traitValue(subject, own);
      if (value !== undefined) values[groupOf[positions[author]![0]!]!]!.push(value);
    }
    if (values.some(({ length }) => length < FEWEST_AUTHORS)) return [];
    const typicalOf = (some: readonly number[]): number =>
      subject.kind === "metric" ? quantile(some, 0.5) : mean(some);
    const groups = values.map((own) => {
      const others = values.filter((each) => each !== own).flat();
      const { z, ...effect } = effectOf(own, others);
      return {
        quantiles: QUANTILES.map((share) => quantile(own, share)),
        typical: typicalOf(own),
        typicalOfOthers: typicalOf(others),
        ...effect,
        isClear: Math.abs(z) >= threshold,
      };
    });
    return [{ ...subject, groups }];
  });
  const tasks = sharedTasks(files, authorOf);
  const ofKind = (kind: Trait["kind"]): Trait[] => traits.filter((trait) => trait.kind === kind);
  return [
    ...ofKind("metric"),
    ...strongest(ofKind("habit"), groupCount),
    ...strongest(
      ofKind("word").filter(
        ({ name, groups }) => groups.some(({ isClear }) => isClear) && !followsTask(name, tasks),
      ),
      groupCount,
    ),
  ];
}
