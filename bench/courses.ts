import type { AuthoredDocument } from "../src/core/document.ts";
import { indicesByValue, pick, range } from "../src/core/lists.ts";
import type { Random } from "../src/core/random.ts";
import { writeExport } from "../test/exports.fixture.ts";
import type { Corpora } from "./corpora.ts";

/** A submission's texts, by file name. */
export type Files = Readonly<Record<string, string>>;
/** Each student's submission. */
export type Lab = ReadonlyMap<string, Files>;

export interface BenchClass {
  /** Oldest first. */
  readonly labs: readonly Lab[];
  /** Those whom the figures count. */
  readonly counted: readonly string[];
  /** Last labs by people who are not in the class. */
  readonly outsiders: readonly Files[];
  readonly language: string;
}

const EXTENSIONS: Readonly<Record<string, string>> = { c: "c", cpp: "cpp", python: "py", java: "java" };

export function labOf(
  records: readonly AuthoredDocument[],
  nameOf: (record: AuthoredDocument, index: number) => string,
): Lab {
  return new Map(
    [...indicesByValue(records.map(({ author }) => author))].map(([author, own]) => [
      author,
      Object.fromEntries(
        pick(records, own).map((record, index) => [
          `${nameOf(record, index)}.${EXTENSIONS[record.language]}`,
          record.source,
        ]),
      ),
    ]),
  );
}

function fileCount(lab: Lab, student: string): number {
  return Object.keys(lab.get(student) ?? {}).length;
}

/** Years 1, 3 and 4. A student counts with 5 files in labs 2 and 3, and 3 in lab 4. Everyone is in the exports. */
export function cpackClasses(corpora: Corpora): BenchClass[] {
  const records = corpora.records("cpack");
  const lab = (year: number, number: number): Lab =>
    labOf(
      records.filter(
        ({ attributes }) => Number(attributes!.year) === year && Number(attributes!.lab) === number,
      ),
      ({ task }) => task!.split("-")[1]!,
    );
  return [1, 3, 4].map((year) => {
    const labs = [2, 3, 4].map((number) => lab(year, number));
    const others = [1, 2, 3, 4].filter((other) => other !== year).map((other) => lab(other, 4));
    return {
      labs,
      language: "c",
      counted: [...labs[2]!.keys()].filter(
        (student) =>
          fileCount(labs[0]!, student) + fileCount(labs[1]!, student) >= 5 &&
          fileCount(labs[2]!, student) >= 3,
      ),
      outsiders: others.flatMap((other) =>
        [...other]
          .filter(([student]) => fileCount(other, student) >= 3 && !labs.some((each) => each.has(student)))
          .map(([, files]) => files),
      ),
    };
  });
}

/** Contestants as a class, and the most solved problems as its assignments, one file each. */
export function contestClass(
  records: readonly AuthoredDocument[],
  labCount: number,
  size: number,
  random: Random,
): BenchClass {
  const byTask = [...indicesByValue(records.map(({ task }) => task)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const all = random
    .shuffled(byTask.slice(0, 6))
    .slice(0, labCount)
    .map((members) => labOf(pick(records, members), () => "main"));
  const complete = [...all[0]!.keys()].filter((student) => all.every((lab) => lab.has(student)));
  const counted = random.shuffled(complete).slice(0, size);
  return {
    labs: all.map((lab) => new Map(counted.map((student) => [student, lab.get(student)!]))),
    counted,
    outsiders: [...all.at(-1)!].filter(([student]) => !counted.includes(student)).map(([, files]) => files),
    language: records[0]!.language,
  };
}

/** AI-SOCO has 1,000 authors, so past that each stands for several students, with other files. */
export function largeCourse(records: readonly AuthoredDocument[], students: number, labCount: number): Lab[] {
  const authors = [...indicesByValue(records.map(({ author }) => author)).values()];
  return range(labCount).map(
    (lab) =>
      new Map(
        range(students).map((student) => {
          const file =
            authors[student % authors.length]![Math.floor(student / authors.length) * labCount + lab]!;
          return [`s${student}`, { "main.cpp": records[file]!.source }];
        }),
      ),
  );
}

/** Writes each lab as a Moodle zip. */
export function writeCourse(corpora: Corpora, labs: readonly Lab[]): string[] {
  return labs.map((lab, index) => {
    const path = corpora.scratchPath(`lab${index + 1}.zip`);
    const submissions = [...lab].map(([name, files], id) => ({ student: { name, login: name, id }, files }));
    writeExport(path, "moodle", { name: `lab${index + 1}`, time: "2026-03-02T12:00:00Z", submissions });
    return path;
  });
}
