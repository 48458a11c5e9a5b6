// Real courses, cut into the history and the assignment that screening is measured on.

import type { AuthoredDocument } from "../src/core/document.ts";
import type { Corpora } from "./corpora.ts";
import { type Lab, labOf, largeCourse } from "./courses.ts";

export interface RealClass {
  readonly name: string;
  readonly language: string;
  /** Oldest first. The last is screened. */
  readonly labs: readonly Lab[];
  /** The students whom the instructors ever found out. The others are taken as honest. */
  readonly labelled: ReadonlySet<string>;
}

const NOBODY: ReadonlySet<string> = new Set();

function byTask(records: readonly AuthoredDocument[]): Lab {
  return labOf(records, ({ task }) => task!.split("-").at(-1)!);
}

export function sarajevo(
  corpora: Corpora,
  course: string,
  homeworks: readonly number[] = [1, 2, 3],
): RealClass {
  const records = corpora.records("sarajevo").filter(({ attributes }) => attributes!.course === course);
  return {
    name: `sarajevo ${course}`,
    language: records[0]!.language,
    labs: homeworks.map((homework) =>
      byTask(records.filter(({ attributes }) => Number(attributes!.homework) === homework)),
    ),
    labelled: new Set(
      records.filter(({ attributes }) => attributes!.plagiarised).map(({ author }) => author),
    ),
  };
}

export function uwpce(corpora: Corpora): RealClass {
  const records = corpora.records("uwpce");
  const labs = [
    ["grid", "fizzbuzz", "series"],
    ["slicing", "list_lab", "strformat"],
    ["dict_lab", "trigrams", "mailroom-04"],
  ].map((tasks) =>
    labOf(
      records.filter(({ task }) => tasks.includes(task!)),
      ({ task }) => task!,
    ),
  );
  return { name: "uwpce", language: "python", labs, labelled: NOBODY };
}

export function koeln(corpora: Corpora): RealClass {
  const records = corpora.records("koeln").filter(({ attributes }) => !attributes!.generator);
  const labs = ["m1", "m2", "m0"].map((milestone) =>
    labOf(
      records.filter(({ task }) => task === milestone),
      ({ attributes }) => String(attributes!.file).replace(/\.java$/, ""),
    ),
  );
  return { name: "koeln", language: "java", labs, labelled: NOBODY };
}

export function cpack(corpora: Corpora, year: number): RealClass {
  const records = corpora.records("cpack").filter(({ attributes }) => Number(attributes!.year) === year);
  const labs = [2, 3, 4].map((lab) =>
    byTask(records.filter(({ attributes }) => Number(attributes!.lab) === lab)),
  );
  return { name: `cpack year ${year}`, language: "c", labs, labelled: NOBODY };
}

export function aisoco(corpora: Corpora, students: number): RealClass {
  const labs = largeCourse(corpora.records("aisoco-train"), students, 8);
  return { name: "AI-SOCO", language: "cpp", labs, labelled: NOBODY };
}
