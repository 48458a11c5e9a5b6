import { indicesByValue, pick } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { wilsonInterval } from "../src/core/statistics.ts";
import { percent } from "../src/core/wording.ts";
import type { ScreenedStudent } from "../src/courses/screening/schema.ts";
import { type ScreenOptions, type ScreenResult, screen } from "../src/index.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { type Files, type Lab, labOf, largeCourse, writeCourse } from "./courses.ts";
import { ductus } from "./measure.ts";
import { type Planting, plantings } from "./plantings.ts";
import { aisoco, cpack, koeln, type RealClass, sarajevo, uwpce } from "./real-classes.ts";

/** Classes are drawn until this many students have been planted on. */
const PLANTED: number = Number(process.env.DUCTUS_PLANTED ?? 40);
const MOST_STUDENTS: number = 100;

type Test = (student: ScreenedStudent) => unknown;

const isJudged: Test = ({ score }) => score !== undefined;
const isMarked: Test = ({ verdict }) => verdict === "review";
const isAccused: Test = ({ findings }) => findings.some(({ kind }) => kind !== "copy");
const hasCopy: Test = ({ findings }) => findings.some(({ kind }) => kind === "copy");

/** With its count and a 90% interval. */
function share<T>(items: readonly T[], test: (item: T) => unknown): string {
  if (items.length === 0) return "";
  const part = items.filter(test).length / items.length;
  const [low, high] = wilsonInterval(part, items.length, 1.645).map((end) => (100 * end).toFixed(0));
  return `${percent(part, part < 0.1 ? 1 : 0)} of ${items.length} (${low}–${high})`;
}

async function screened(
  corpora: Corpora,
  labs: readonly Lab[],
  options: Partial<ScreenOptions> = {},
): Promise<ScreenedStudent[]> {
  return (await screen({ exports: writeCourse(corpora, labs), ...options })).students;
}

/** The students who are taken as honest and have work on both sides, in a random order. */
function candidates({ labs, labelled }: RealClass, random: Random): string[] {
  const hasHistory = (student: string): boolean => labs.slice(0, -1).some((lab) => lab.has(student));
  return random.shuffled(
    [...labs.at(-1)!.keys()].filter((student) => !labelled.has(student) && hasHistory(student)),
  );
}

function only(labs: readonly Lab[], students: readonly string[]): Lab[] {
  return labs.map((lab) => new Map([...lab].filter(([student]) => students.includes(student))));
}

interface Trial {
  readonly student: ScreenedStudent;
  /** Whose files `Materials.classmate` were. */
  readonly classmate: ScreenedStudent;
}

interface Setting {
  readonly options?: Partial<ScreenOptions>;
  /** Whether the classmate hands in the outsider's work, so that theirs is not there to be found as a copy. */
  readonly hidesClassmate?: boolean;
}

/** Plants on a tenth of each class, again and again. Only students whose style could be compared count. */
async function plant(
  corpora: Corpora,
  classes: readonly RealClass[],
  planting: Planting,
  setting: Setting = {},
): Promise<Trial[]> {
  const random = new Random(1, "draws");
  const trials: Trial[] = [];
  for (let draw = 0; trials.length < PLANTED && draw < PLANTED; draw++) {
    const course = classes[draw % classes.length]!;
    const pool = candidates(course, random);
    const size = Math.min(MOST_STUDENTS, Math.floor(pool.length / 1.1));
    const count = Math.round(size / 10);
    const [members, outsiders] = [pool.slice(0, size), pool.slice(-count)];
    const [last, changes, classmates] = [
      course.labs.at(-1)!,
      new Map<string, Files>(),
      new Map<string, string>(),
    ];
    for (const student of members.slice(count)) {
      if (classmates.size === count) break;
      const [outsider, classmate] = [last.get(outsiders[classmates.size]!)!, members[classmates.size]!];
      const materials = {
        own: last.get(student)!,
        outsider,
        classmate: last.get(classmate)!,
        language: course.language,
        random,
      };
      const files = await planting(materials);
      if (!files) continue;
      changes.set(student, files);
      if (setting.hidesClassmate) changes.set(classmate, outsider);
      classmates.set(student, classmate);
    }
    if (classmates.size === 0) continue;
    const labs = only(course.labs, members);
    const students = await screened(
      corpora,
      labs.with(-1, new Map([...labs.at(-1)!, ...changes])),
      setting.options,
    );
    const named = (name: string): ScreenedStudent => students.find(({ student }) => student === name)!;
    const found = [...classmates].map(([name, other]) => ({ student: named(name), classmate: named(other) }));
    trials.push(...found.filter(({ student }) => isJudged(student)));
  }
  return trials;
}

function fourClasses(corpora: Corpora): Map<string, RealClass[]> {
  return new Map([
    ["A2016", [sarajevo(corpora, "A2016")]],
    ["B2016", [sarajevo(corpora, "B2016")]],
    ["`uwpce`", [uwpce(corpora)]],
    ["`cpack`", [cpack(corpora, 3), cpack(corpora, 4)]],
  ]);
}

async function row(corpora: Corpora, label: string, planting: Planting, test: Test): Promise<string[]> {
  const all: Trial[][] = [];
  for (const classes of fourClasses(corpora).values()) all.push(await plant(corpora, classes, planting));
  return [label, ...[...all, all.flat()].map((trials) => share(trials, ({ student }) => test(student)))];
}

/** Contestants as a class, and the three most solved problems as its assignments. */
function contest(corpora: Corpora, name: string): RealClass {
  const records = corpora.records(name);
  const tasks = [...indicesByValue(records.map(({ task }) => task)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const labs = tasks.slice(0, 3).map((members) => labOf(pick(records, members), () => "main"));
  const students = [...labs[2]!.keys()].filter((student) => labs.every((lab) => lab.has(student)));
  return {
    name,
    language: records[0]!.language,
    labs: only(labs, students.slice(0, 300)),
    labelled: new Set(),
  };
}

export const screening: Benchmark = async function* (corpora) {
  yield ["Nothing planted", "Given a verdict", "A style finding", "A copy finding", "Marked"];
  const describe = (label: string, students: readonly ScreenedStudent[]): string[] => [
    label,
    `${students.filter(({ verdict }) => verdict !== "not-enough-evidence").length} of ${students.length}`,
    share(students.filter(isJudged), isAccused),
    share(students, hasCopy),
    share(students, isMarked),
  ];
  const handedIn = async ({ labs }: RealClass): Promise<ScreenedStudent[]> =>
    (await screened(corpora, labs)).filter(({ student }) => labs.at(-1)!.has(student));
  for (const name of ["A2016", "B2016"]) {
    const course = sarajevo(corpora, name);
    const students = await handedIn(course);
    const cases = corpora
      .records("sarajevo")
      .filter(({ task, attributes }) => task!.startsWith(`${name}-Z3`) && attributes!.plagiarised);
    yield describe(
      `${name}: found out in homework 3`,
      students.filter(({ student }) => cases.some(({ author }) => author === student)),
    );
    yield describe(
      `${name}: never labelled`,
      students.filter(({ student }) => !course.labelled.has(student)),
    );
  }
  const years: ScreenedStudent[] = [];
  for (const year of [1, 3, 4]) years.push(...(await handedIn(cpack(corpora, year))));
  yield describe("`cpack`, years 1, 3 and 4", years);
  const contests = ["gcj2016-python", "gcj2017-cpp"].map((name) => contest(corpora, name));
  for (const course of [uwpce(corpora), koeln(corpora), aisoco(corpora, 300), ...contests])
    yield describe(course.name, await handedIn(course));
};

export const screeningPlanted: Benchmark = async function* (corpora) {
  yield ["Given a style finding", ...fourClasses(corpora).keys(), "All"];
  yield await row(corpora, "An outsider's whole submission", plantings.whole, isAccused);
  yield await row(corpora, "Half of its files", plantings.half, isAccused);
  yield await row(corpora, "One file", plantings.file, isAccused);
  yield await row(corpora, "One function", plantings.function, isAccused);
};

export const screeningTools: Benchmark = async function* (corpora) {
  yield ["Given a style finding", ...fourClasses(corpora).keys(), "All"];
  yield await row(corpora, "Their own work, through a formatter", plantings.formatted, isAccused);
  yield await row(corpora, "An outsider's, through a formatter", plantings.formattedOutsider, isAccused);
  yield await row(corpora, "Their own work, through `ductus rewrite`", plantings.rewritten, isAccused);
};

export const screeningWriters: Benchmark = async function* (corpora) {
  yield [
    "Class",
    "A disguised copy is found",
    "Its writer has a role",
    "… which is right",
    "A classmate's work is named",
    "Names that are right",
  ];
  for (const [name, classes] of fourClasses(corpora)) {
    const copies = await plant(corpora, classes, plantings.copy);
    const roles = copies.flatMap(
      ({ student, classmate }) =>
        classmate.findings.find((finding) => finding.with?.includes(student.student))?.role ?? [],
    );
    // Each classmate hands in an outsider's work, so half of what is planted has no writer in the class.
    const swaps = await plant(corpora, classes, ({ classmate }) => classmate, {
      hidesClassmate: true,
      options: { nameMatches: true },
    });
    const isRight = ({ student, classmate }: Trial): boolean => student.match?.student === classmate.student;
    const names = swaps.flatMap((trial) => [
      ...(trial.student.match ? [isRight(trial)] : []),
      ...(trial.classmate.match ? [false] : []),
    ]);
    yield [
      name,
      `${roles.length} of ${copies.length}`,
      share(roles, (role) => role !== "unknown"),
      share(
        roles.filter((role) => role !== "unknown"),
        (role) => role === "writer",
      ),
      share(swaps, isRight),
      share(names, Boolean),
    ];
  }
};

export const screeningCost: Benchmark = async function* (corpora) {
  const records = corpora.records("aisoco-train");
  yield ["Students × 8 assignments", "`screen --html`", "Peak memory", "A style finding"];
  for (const students of [300, 3000]) {
    const labs = largeCourse(records, students, 8);
    const report = corpora.scratchPath("report.html");
    const { seconds, peakMiB, result } = ductus<ScreenResult>(
      "screen",
      ...writeCourse(corpora, labs),
      "--html",
      report,
    );
    yield [
      `${students}`,
      `${seconds.toFixed(1)} s`,
      `${peakMiB.toFixed(0)} MiB`,
      share(result.students.filter(isJudged), isAccused),
    ];
  }
};
