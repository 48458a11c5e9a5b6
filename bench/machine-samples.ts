import { groupedBy, mean, range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { quantile, wilsonInterval } from "../src/core/statistics.ts";
import { percent, percentRange } from "../src/core/wording.ts";
import { screen } from "../src/index.ts";
import { formatted } from "../src/syntax/disguise/format.ts";
import { findLanguage } from "../src/syntax/languages.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { type Files, type Lab, writeCourse } from "./courses.ts";
import { koeln } from "./real-classes.ts";

const DRAWS: number = Number(process.env.DUCTUS_DRAWS ?? 20);

/** A model's answer to a whole lab. */
interface ModelAnswer {
  readonly generator: string;
  readonly files: Files;
}

interface MachineClass {
  /** Oldest first. The last is screened. */
  readonly labs: readonly Lab[];
  readonly answers: readonly ModelAnswer[];
  readonly language: string;
}

interface Setting {
  readonly history?: boolean;
  /** The share of the class that hands in a model's answer. */
  readonly planted?: number;
  readonly students?: number;
  readonly samples?: number;
  /** Whether no sample is by the model that wrote the planted answers. */
  readonly otherModels?: boolean;
  /** How many of a planted lab's files are the model's, if not all. */
  readonly files?: number;
}

interface MachineDraw {
  readonly labs: readonly Lab[];
  readonly samples: readonly Files[];
  readonly planted: ReadonlySet<string>;
}

/** The models answered milestone 0, which is screened. */
function koelnClass(corpora: Corpora): MachineClass {
  const answers = corpora
    .records("koeln")
    .filter(({ task, attributes }) => task === "m0" && attributes!.generator)
    .map(({ attributes, source }) => ({
      generator: attributes!.generator!,
      files: { [attributes!.file!]: source },
    }));
  return { ...koeln(corpora), answers };
}

/**
 * Code Jam contestants, whose lab is the `tasks` and whose history is up to two other solutions. The model's answers
 * are its rewrites of other contestants' files, which keep a person's algorithm.
 */
function contestantClass(corpora: Corpora, tasks: readonly string[]): MachineClass {
  const records = corpora.records("gcj2020");
  const rewrites = tasks.map((task) =>
    records.filter((each) => each.task === task && each.attributes).slice(0, 60),
  );
  const rewritten = new Set(rewrites.flat().map(({ author }) => author));
  const people = [
    ...groupedBy(
      records.filter(({ attributes }) => !attributes),
      ({ author }) => author,
    ),
  ]
    .map(([author, own]) => ({
      author,
      lab: tasks.flatMap((task) => own.find((each) => each.task === task) ?? []),
      others: own.filter(({ task }) => !tasks.includes(task!)),
    }))
    .filter(
      ({ author, lab, others }) => !rewritten.has(author) && lab.length === tasks.length && others.length > 0,
    );
  const filesOf = (own: typeof records): Files =>
    Object.fromEntries(own.map(({ task, source }) => [`Task${task}.java`, source]));
  return {
    labs: [
      new Map(people.map(({ author, others }) => [author, filesOf(others.slice(0, 2))])),
      new Map(people.map(({ author, lab }) => [author, filesOf(lab)])),
    ],
    answers: range(Math.min(...rewrites.map(({ length }) => length))).map((at) => ({
      generator: "gpt-4o",
      files: filesOf(rewrites.map((own) => own[at]!)),
    })),
    language: "java",
  };
}

/** A planted answer is never among the samples. */
function drawClass({ labs, answers }: MachineClass, setting: Setting, random: Random): MachineDraw {
  const { history, planted = 0.1, students = 53, samples = 10, otherModels, files } = setting;
  const members = random.shuffled([...labs.at(-1)!.keys()]).slice(0, students);
  const shuffled = random.shuffled(answers);
  const isKeptBack = ({ generator }: ModelAnswer): boolean =>
    otherModels === true && generator === shuffled[0]!.generator;
  const given = shuffled.filter((answer) => !isKeptBack(answer)).slice(0, samples);
  const handedIn = (otherModels ? shuffled.filter(isKeptBack) : shuffled.slice(samples)).slice(
    0,
    Math.round(planted * members.length),
  );
  const drawn = labs.map(
    (lab) => new Map(members.flatMap((name) => (lab.has(name) ? [[name, lab.get(name)!]] : []))),
  );
  const last = drawn.at(-1)!;
  for (const [at, answer] of handedIn.entries()) {
    const some = Object.fromEntries(random.shuffled(Object.entries(answer.files)).slice(0, files));
    last.set(members[at]!, files === undefined ? some : { ...last.get(members[at]!), ...some });
  }
  return {
    labs: history ? drawn : [last],
    samples: given.map((answer) => answer.files),
    planted: new Set(members.slice(0, handedIn.length)),
  };
}

const tidiness = new WeakMap<Files, number>();

/** The share of the lines that a formatter leaves alone, whatever the width of their indentation. */
async function tidinessOf(files: Files, language: string): Promise<number> {
  const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);
  const kept: number[] = [];
  for (const text of Object.values(files)) {
    const after = new Set(linesOf((await formatted(text, findLanguage(language)!)) ?? ""));
    kept.push(...linesOf(text).map((line) => Number(after.has(line))));
  }
  return mean(kept);
}

/** The tidiest quarter of the class. */
async function tidyWriters(lab: Lab, language: string): Promise<string[]> {
  for (const files of lab.values())
    if (!tidiness.has(files)) tidiness.set(files, await tidinessOf(files, language));
  const least = quantile(
    [...lab.values()].map((files) => tidiness.get(files)!),
    0.75,
  );
  return [...lab].flatMap(([student, files]) => (tidiness.get(files)! >= least ? student : []));
}

/** Those with a machine finding. */
async function markedIn(
  corpora: Corpora,
  { labs, samples }: MachineDraw,
  language: string,
): Promise<Set<string>> {
  const machine = samples.flatMap((files, sample) =>
    Object.entries(files).map(([name, source]) => ({ id: `${sample}/${name}`, language, source })),
  );
  const { students } = await screen({
    exports: writeCourse(corpora, labs),
    machine: [corpora.write("samples", machine)],
    keepOrder: true,
  });
  const marked = students.filter(({ findings }) => findings.some(({ kind }) => kind === "machine"));
  return new Set(marked.map(({ student }) => student));
}

/** The interval counts each student or planted answer once, however many draws they were in. */
function shareOf(outcomes: readonly (readonly [who: string, isMarked: boolean])[]): string {
  if (outcomes.length === 0) return "";
  const share = mean(outcomes.map(([, isMarked]) => Number(isMarked)));
  const count = new Set(outcomes.map(([who]) => who)).size;
  return `${percent(share)} (${percentRange(wilsonInterval(share, count, 1.645))})`;
}

/** The shares marked of the planted, the honest and the tidy honest. */
async function measureSetting(
  course: MachineClass,
  setting: Setting,
  draws: number,
  mark: (draw: MachineDraw) => Promise<Set<string>>,
): Promise<string[]> {
  const random = new Random(1, "draws");
  const [planted, honest, tidy]: [string, boolean][][] = [[], [], []];
  for (const _ of range(draws)) {
    const draw = drawClass(course, setting, random);
    const [marked, last] = [await mark(draw), draw.labs.at(-1)!];
    const own = new Map([...last].filter(([student]) => !draw.planted.has(student)));
    for (const student of draw.planted)
      planted!.push([JSON.stringify(last.get(student)), marked.has(student)]);
    for (const student of own.keys()) honest!.push([student, marked.has(student)]);
    for (const student of await tidyWriters(own, course.language)) tidy!.push([student, marked.has(student)]);
  }
  return [planted!, honest!, tidy!].map(shareOf);
}

export const machineSamples: Benchmark = async function* (corpora) {
  const koeln = koelnClass(corpora);
  const [oneTask, threeTasks] = [["209a9f"], ["20993c", "209a9f", "20bdf9"]].map((tasks) =>
    contestantClass(corpora, tasks),
  );
  const rows: [string, MachineClass, Setting][] = [
    ["koeln, with a history", koeln, { history: true }],
    ["koeln, first assignment", koeln, {}],
    ["koeln, a third planted, with a history", koeln, { history: true, planted: 1 / 3 }],
    ["koeln, a third planted, first assignment", koeln, { planted: 1 / 3 }],
    ["koeln, none planted", koeln, { planted: 0 }],
    ["koeln, samples from other models, with a history", koeln, { history: true, otherModels: true }],
    ["koeln, samples from other models, first assignment", koeln, { otherModels: true }],
    ["koeln, 5 samples", koeln, { samples: 5 }],
    ["koeln, 12 students", koeln, { students: 12 }],
    ["Code Jam, one task, with a history", oneTask!, { history: true }],
    ["Code Jam, one task, first assignment", oneTask!, {}],
    ["Code Jam, three tasks, with a history", threeTasks!, { history: true }],
    ["Code Jam, one task of three, with a history", threeTasks!, { history: true, files: 1 }],
  ];
  yield ["Class", "Models' answers marked", "Honest marked", "Tidy honest marked"];
  for (const [name, course, setting] of rows)
    yield [
      name,
      ...(await measureSetting(course, setting, DRAWS, (draw) => markedIn(corpora, draw, course.language))),
    ];
};
