import { mean, range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { percent } from "../src/core/wording.ts";
import type { ScreenResult } from "../src/courses/operations/screen.declaration.ts";
import type { ScreenedStudent } from "../src/courses/screening/schema.ts";
import { formatted } from "../src/syntax/disguise/format.ts";
import { findLanguage } from "../src/syntax/languages.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import {
  type BenchClass,
  contestClass,
  cpackClasses,
  type Files,
  type Lab,
  largeCourse,
  writeCourse,
} from "./courses.ts";
import { ductus } from "./measure.ts";

const DRAWS: number = Number(process.env.DUCTUS_DRAWS ?? 20);

/** A course as it is screened, and whose last lab is whose. */
interface Draw {
  readonly labs: readonly Lab[];
  /** The true author of each swapped lab, or nothing for an outsider. */
  readonly swapped: ReadonlyMap<string, string | undefined>;
  readonly flags?: readonly string[];
}

type Drawing = (course: BenchClass, random: Random) => Draw;

function flagged(draw: Drawing, flag: string): Drawing {
  return (course, random) => ({ ...draw(course, random), flags: [flag] });
}

function aTenthOf({ counted }: BenchClass, random: Random): string[] {
  return random.shuffled(counted).slice(0, Math.max(2, Math.round(counted.length / 10)));
}

function replaced(
  labs: readonly Lab[],
  index: number,
  changes: readonly (readonly [string, Files])[],
): Lab[] {
  return labs.with(index, new Map([...labs.at(index)!, ...changes]));
}

function withOutsiders(course: BenchClass, random: Random): Draw {
  const [chosen, labs] = [aTenthOf(course, random), random.shuffled(course.outsiders)];
  return {
    labs: replaced(
      course.labs,
      -1,
      chosen.map((student, index) => [student, labs[index]!]),
    ),
    swapped: new Map(chosen.map((student) => [student, undefined])),
  };
}

/** Those chosen hand in one another's labs. */
function withClassmates(course: BenchClass, random: Random): Draw {
  const chosen = aTenthOf(course, random);
  const swapped = new Map(chosen.map((student, index) => [student, chosen.at(index - 1)!]));
  const last = course.labs.at(-1)!;
  return {
    labs: replaced(
      course.labs,
      -1,
      [...swapped].map(([student, author]) => [student, last.get(author)!]),
    ),
    swapped,
  };
}

/** A tenth of the class, honest in the last lab or not, also handed in one another's first. */
function withTaintedHistory(course: BenchClass, random: Random): Draw {
  const [first] = course.labs;
  const chosen = aTenthOf(
    { ...course, counted: course.counted.filter((student) => first!.has(student)) },
    random,
  );
  const labs = replaced(
    course.labs,
    0,
    chosen.map((student, index) => [student, first!.get(chosen.at(index - 1)!)!]),
  );
  return withOutsiders({ ...course, labs }, random);
}

async function reformatted(lab: Lab, language: string): Promise<Lab> {
  const result = new Map<string, Files>();
  for (const [student, files] of lab) {
    const texts: Record<string, string> = {};
    for (const [name, text] of Object.entries(files))
      texts[name] = (await formatted(text, findLanguage(language)!)) ?? text;
    result.set(student, texts);
  }
  return result;
}

function asOneFile(lab: Lab): Lab {
  return new Map([...lab].map(([student, files]) => [student, { "lab.c": Object.values(files).join("\n") }]));
}

function share(students: readonly ScreenedStudent[], test: (student: ScreenedStudent) => unknown): string {
  return students.length > 0 ? percent(mean(students.map((student) => Number(Boolean(test(student)))))) : "";
}

function measure(corpora: Corpora, classes: readonly BenchClass[], draws: number, draw: Drawing): string[] {
  const random = new Random(1, "draws");
  const seen = classes.flatMap((course) =>
    range(draws).flatMap(() => {
      const { labs, swapped, flags = [] } = draw(course, random);
      const { result } = ductus<ScreenResult>(
        "screen",
        ...writeCourse(corpora, labs),

        ...flags,
      );
      return result.students
        .filter(({ student }) => course.counted.includes(student))
        .map((each) => ({
          ...each,
          isSwapped: swapped.has(each.student),
          author: swapped.get(each.student),
        }));
    }),
  );
  const compared = seen.filter(({ score }) => score !== undefined);
  const [honest, swapped] = [
    compared.filter((each) => !each.isSwapped),
    compared.filter((each) => each.isSwapped),
  ];
  const isMarked = ({ verdict }: ScreenedStudent): boolean => verdict === "review";
  const named = swapped.filter(({ match }) => match);
  const rightly = named.filter(({ match, author }) => match!.student === author).length;
  return [
    share(seen, ({ verdict }) => verdict !== "not-enough-evidence"),
    share(honest, isMarked),
    share(swapped, isMarked),
    share(honest, ({ rank }) => rank === 1),
    named.length > 0 ? `${rightly} and ${named.length - rightly} of ${swapped.length}` : "",
  ];
}

const HEADER = [
  "Given a verdict",
  "Honest marked",
  "Swapped caught",
  "Whole lab attributed",
  "Classmate named rightly and wrongly",
];

export const screening: Benchmark = async function* (corpora) {
  const classes = cpackClasses(corpora);
  yield [`cpack, ${classes.flatMap(({ counted }) => counted).length} students`, ...HEADER];
  yield ["Nothing swapped", ...measure(corpora, classes, 1, ({ labs }) => ({ labs, swapped: new Map() }))];
  yield ["Outsiders' labs", ...measure(corpora, classes, DRAWS, flagged(withOutsiders, "--name-matches"))];
  yield ["Classmates' labs", ...measure(corpora, classes, DRAWS, flagged(withClassmates, "--name-matches"))];
};

export const screeningStress: Benchmark = async function* (corpora) {
  const classes = cpackClasses(corpora);
  const draws = Math.ceil(DRAWS / 4);
  const changed = (change: (course: BenchClass) => Partial<BenchClass>): BenchClass[] =>
    classes.map((course) => ({ ...course, ...change(course) }));
  yield ["Outsiders' labs", ...HEADER];
  yield ["cpack, a tenth of lab 2 swapped too", ...measure(corpora, classes, draws, withTaintedHistory)];
  yield [
    "cpack, lab 3 alone as history",
    ...measure(
      corpora,
      changed(({ labs }) => ({ labs: labs.slice(1) })),
      draws,
      withOutsiders,
    ),
  ];
  const joined = changed(({ labs, outsiders }) => ({
    labs: labs.map(asOneFile),
    outsiders: [...asOneFile(new Map(outsiders.map((files, index) => [`${index}`, files]))).values()],
  }));
  yield ["cpack, each lab as one file", ...measure(corpora, joined, draws, withOutsiders)];
  const fifteen = (course: BenchClass, random: Random): Draw => {
    const counted = random.shuffled(course.counted).slice(0, 15);
    const labs = course.labs.map((lab) => new Map([...lab].filter(([student]) => counted.includes(student))));
    return withOutsiders({ ...course, counted, labs }, random);
  };
  yield ["cpack, classes of 15", ...measure(corpora, classes, 2 * draws, fifteen)];
  yield ["cpack, --all", ...measure(corpora, classes, draws, flagged(withOutsiders, "--all"))];
  const tidied: BenchClass[] = [];
  for (const course of classes) {
    const outsiders = await reformatted(
      new Map(course.outsiders.map((files, index) => [`${index}`, files])),
      "c",
    );
    tidied.push({
      ...course,
      labs: course.labs.with(-1, await reformatted(course.labs.at(-1)!, "c")),
      outsiders: [...outsiders.values()],
    });
  }
  yield ["cpack, everyone's lab 4 through clang-format", ...measure(corpora, tidied, draws, withOutsiders)];
  for (const name of ["gcj2016-python", "gcj2017-cpp"]) {
    const [records, random] = [corpora.records(name), new Random(1, name)];
    for (const labCount of [2, 4]) {
      const contests = range(2 * draws).map(() => contestClass(records, labCount, 40, random));
      yield [`${name}, 40 people, ${labCount} problems`, ...measure(corpora, contests, 1, withOutsiders)];
    }
  }
};

export const screeningCost: Benchmark = async function* (corpora) {
  const records = corpora.records("aisoco-train");
  yield ["Students × 8 assignments", "`screen --html`", "Peak memory", "`train` on the same files", "Marked"];
  for (const students of [300, 3000]) {
    const labs = largeCourse(records, students, 8);
    const report = corpora.scratchPath("report.html");
    const { seconds, peakMiB, result } = ductus<ScreenResult>(
      "screen",
      ...writeCourse(corpora, labs),
      "--html",
      report,
    );
    const files = labs.flatMap((lab, task) =>
      [...lab].map(([author, own]) => ({
        id: `${author}/${task}`,
        author,
        language: "cpp",
        source: own["main.cpp"],
      })),
    );
    const trained =
      students === 300 &&
      ductus("train", corpora.write("course", files), "-o", corpora.scratchPath("course.ductus"));
    yield [
      `${students}`,
      `${seconds.toFixed(1)} s`,
      `${peakMiB.toFixed(0)} MiB`,
      trained ? `${trained.seconds.toFixed(1)} s` : "",
      share(
        result.students.filter(({ score }) => score !== undefined),
        ({ verdict }) => verdict === "review",
      ),
    ];
  }
};
