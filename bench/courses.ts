import type { AuthoredDocument } from "../src/core/document.ts";
import { indicesByValue, pick, range } from "../src/core/lists.ts";
import { writeExport } from "../test/exports.fixture.ts";
import type { Corpora } from "./corpora.ts";

/** A submission's texts, by file name. */
export type Files = Readonly<Record<string, string>>;
/** Each student's submission. */
export type Lab = ReadonlyMap<string, Files>;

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
