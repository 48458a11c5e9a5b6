// Reads what is to be compared. An export gives students, and anything else gives records.

import { readdirSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Document } from "../../../core/document.ts";
import { InputError } from "../../../core/errors.ts";
import { indicesByValue, pick } from "../../../core/lists.ts";
import { counted } from "../../../core/wording.ts";
import { isNameOfWork } from "../../../platform/intake/layouts/folder-shape.ts";
import { readInputs } from "../../../platform/intake/read.ts";
import { formatOf, isArchive, withoutFormatEnding } from "../../../platform/intake/tree/format.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { type AuthoredCourse, asArchive, RECORDS } from "../../copies/tasks.ts";
import type { Assignment, Student, Submission, SubmittedFile } from "../../course.ts";
import { folders } from "../../exports/layouts/folders.ts";
import { type CourseOptions, type ReadCourse, readCourse } from "../../exports/read-course.ts";
import { FEWEST_IN_A_CLASS, NotAnExport } from "../../exports/recognise.ts";

export type ExportOptions = Pick<CourseOptions, "roster" | "layout" | "join">;

/** The first paths may be of students who handed in nothing that can be read. */
const MOST_PATHS_TRIED: number = 3;

export function labelOf(path: string): string {
  return withoutFormatEnding(basename(resolve(path)));
}

/** Each path's last part, or the paths themselves if two end alike. */
function distinctLabels(paths: readonly string[]): readonly string[] {
  const labels = paths.map(labelOf);
  return new Set(labels).size === paths.length ? labels : paths;
}

function isTableOrRecords(path: string): boolean {
  return formatOf(path) !== undefined && !isArchive(path);
}

/** Whether a table or records at the top of a folder say who wrote its files, or for which task. */
async function isLabelledCorpus(folder: string, run: Run): Promise<boolean> {
  if (!readdirSync(folder).some((name) => isTableOrRecords(name) && name.toLowerCase() !== "info.csv"))
    return false;
  const { documents } = await readInputs([folder], run.readOptions());
  return documents.some(({ author, task }) => author !== undefined || task !== undefined);
}

/** A container is a folder or an archive, and holds either a class or one student's work. */
async function kindOf(path: string, run: Run): Promise<"container" | "corpus" | "file"> {
  const stats = statSync(path, { throwIfNoEntry: false });
  // Records that a program gave are not on the disk.
  if (stats === undefined) return "corpus";
  if (stats.isDirectory()) return (await isLabelledCorpus(path, run)) ? "corpus" : "container";
  return isArchive(path) ? "container" : isTableOrRecords(path) ? "corpus" : "file";
}

function submissionOf(student: string, documents: readonly Document[]): Submission {
  // The ledger knows documents by identity, so they are not copied.
  const files = documents.map((document) => Object.assign(document, { name: basename(document.id) }));
  return { student, files, time: documents[0]!.time, problems: [] };
}

/** Each of the loose `files` is a student even if it cannot be read, so that --anonymise hides its name too. */
async function readRecords(
  paths: readonly string[],
  run: Run,
  files: readonly string[] = [],
): Promise<AuthoredCourse> {
  const documents = await run.readInputs(paths);
  const read = new Set(documents.map(({ id }) => resolve(id)));
  return {
    students: [
      ...documents.map(({ id, author }): Student => ({ name: id, aliases: author ? [author] : [] })),
      ...files.filter((file) => !read.has(resolve(file))).map((name) => ({ name, aliases: [] })),
    ],
    assignments: [...indicesByValue(documents.map(({ task }) => task))].map(
      ([task, positions]): Assignment => ({
        ...{ name: task ?? "", path: paths[0]!, layout: RECORDS },
        submissions: pick(documents, positions).map((document) => submissionOf(document.id, [document])),
      }),
    ),
    authors: new Map(documents.flatMap(({ id, author }) => (author ? [[id, author]] : []))),
  };
}

/** A shell expands `class/*` to one path for each student. */
async function readOnePathEach(paths: readonly string[], run: Run): Promise<AuthoredCourse> {
  const names = distinctLabels(paths);
  const owners = new Map(paths.map((path, position) => [resolve(path), names[position]!]));
  const ownerOf = (path: string): string | undefined =>
    owners.get(path) ?? (dirname(path) === path ? undefined : ownerOf(dirname(path)));
  const documents = await run.readInputs(paths);
  const students = documents.map((each) => ownerOf(resolve(run.pathOf(each) ?? each.id)) ?? each.id);
  const submissions = [...indicesByValue(students)].map(([student, own]) =>
    submissionOf(student, pick(documents, own)),
  );
  run.warn(`Each of the ${paths.length} paths is read as one student's work.`);
  return {
    students: [...new Set([...names, ...students])].map((name) => ({ name, aliases: [] })),
    assignments: [{ name: "", path: paths[0]!, layout: folders.name, submissions }],
    authors: new Map(),
  };
}

async function readExports(
  paths: readonly string[],
  run: Run,
  options: ExportOptions,
): Promise<ReadCourse | undefined> {
  try {
    return await readCourse(paths, {
      ...run.readOptions(),
      ...options,
      unordered: paths,
      mayBeUnmatched: true,
    });
  } catch (error) {
    if (error instanceof NotAnExport) return undefined;
    throw error;
  }
}

/** What the path gives if it is read as an export. */
async function tryAsExport(path: string, run: Run): Promise<Assignment | "project" | "refused"> {
  try {
    return (await readExports([path], run, {}))?.assignments[0] ?? "project";
  } catch (error) {
    if (error instanceof InputError) return "refused";
    throw error;
  }
}

/** Whether the containers, which are among `count` paths, each hold one student's work and not a class's. */
async function areStudents(containers: readonly string[], count: number, run: Run): Promise<boolean> {
  const isClassSized = count >= FEWEST_IN_A_CLASS;
  for (const [position, path] of containers.slice(0, MOST_PATHS_TRIED).entries()) {
    const tried = await tryAsExport(path, run);
    if (tried === "refused") continue;
    if (tried === "project") return true;
    const { layout, submissions } = tried;
    if (layout !== folders.name) return false;
    if (submissions.length < Math.max(FEWEST_IN_A_CLASS, count)) return true;
    // A student's many files look like a class with a file for each student.
    const hasOneFileEach = submissions.every(({ files }) => files.length <= 1);
    if (!hasOneFileEach || isNameOfWork(labelOf(path))) return false;
    if (isClassSized || position + 1 === containers.length) return isClassSized;
    // Two students' files have the same names, and two sections' have not.
    const next = await tryAsExport(containers[position + 1]!, run);
    const names = new Set(submissions.map(({ student }) => student));
    return (
      typeof next === "string" ||
      2 * next.submissions.filter(({ student }) => names.has(student)).length > next.submissions.length
    );
  }
  // A student's folders `ex1` and `ex2` are refused as several exports. A few refused archives need their message.
  return isClassSized || !containers.some(isArchive);
}

function recorded(course: ReadCourse, run: Run): AuthoredCourse {
  const submissions = course.assignments.flatMap((assignment) => assignment.submissions);
  const reports = submissions.flatMap((submission) => submission.reports ?? []);
  run.record({
    documents: [...submissions.flatMap(({ files }) => files), ...reports],
    ledger: course.ledger,
  });
  for (const report of reports) run.note(report, "skipped", "a report; only code is compared");
  for (const warning of course.warnings) run.warn(warning);
  return { ...course, authors: new Map() };
}

/** Loose files beside an export, such as work that came by email, join its last assignment. */
function withLooseFiles(course: AuthoredCourse, loose: AuthoredCourse): AuthoredCourse {
  const last = course.assignments.at(-1)!;
  const submissions = [last, ...loose.assignments].flatMap((assignment) => assignment.submissions);
  return {
    ...course,
    students: [...course.students, ...loose.students],
    assignments: course.assignments.with(-1, { ...last, submissions }),
  };
}

export async function readSource(
  paths: readonly string[],
  run: Run,
  options: ExportOptions = {},
): Promise<AuthoredCourse> {
  const byKind = { container: [] as string[], corpus: [] as string[], file: [] as string[] };
  for (const path of paths) byKind[await kindOf(path, run)].push(path);
  const { container: containers, corpus: corpora, file: files } = byKind;
  if (corpora.length >= containers.length) return readRecords(paths, run, files);
  if (paths.length > 1 && options.layout === undefined && (await areStudents(containers, paths.length, run)))
    return readOnePathEach(paths, run);
  const exported = corpora.length > 0 ? undefined : await readExports(containers, run, options);
  if (exported === undefined) return readRecords(paths, run, files);
  const course = recorded(exported, run);
  return files.length > 0 ? withLooseFiles(course, await readRecords(files, run, files)) : course;
}

function filesOf({ assignments }: AuthoredCourse): SubmittedFile[] {
  return assignments.flatMap(({ submissions }) => submissions.flatMap(({ files }) => files));
}

/** An archive may hold the class's own files, or another archive's. Each is used once, or it would match itself. */
export async function readArchives(
  paths: readonly string[],
  course: AuthoredCourse,
  run: Run,
): Promise<AuthoredCourse[]> {
  const placeOf = (file: SubmittedFile): string => resolve(run.pathOf(file) ?? file.id);
  const met = new Map(filesOf(course).map((file) => [placeOf(file), file.source]));
  const labels = distinctLabels(paths);
  const archives: AuthoredCourse[] = [];
  for (const [index, path] of paths.entries()) {
    const archive = await readSource([path], run);
    const again = new Set(filesOf(archive).filter((file) => met.get(placeOf(file)) === file.source));
    for (const file of filesOf(archive)) met.set(placeOf(file), file.source);
    for (const file of again) run.note(file, "skipped", "was given twice, and is used once");
    if (again.size > 0)
      run.warn(
        `--archive ${path}: ${counted(again.size, "file was", "files were")} given twice, and used once.`,
      );
    const assignments = archive.assignments.map((assignment) => ({
      ...assignment,
      submissions: assignment.submissions.map((submission) => ({
        ...submission,
        files: submission.files.filter((file) => !again.has(file)),
      })),
    }));
    archives.push(asArchive({ ...archive, assignments }, labels[index]!));
  }
  return archives;
}
