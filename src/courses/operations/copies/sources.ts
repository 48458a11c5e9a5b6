// Reads what is to be compared. An export gives students, and anything else gives records.

import { readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Document } from "../../../core/document.ts";
import { indicesByValue, pick } from "../../../core/lists.ts";
import { readInputs } from "../../../platform/intake/read.ts";
import { formatOf, isArchive, withoutFormatEnding } from "../../../platform/intake/tree/format.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { type AuthoredCourse, RECORDS } from "../../copies/tasks.ts";
import type { Assignment, Student, Submission } from "../../course.ts";
import { folders } from "../../exports/layouts/folders.ts";
import { type CourseOptions, type ReadCourse, readCourse } from "../../exports/read-course.ts";
import { FEWEST_IN_A_CLASS, NotAnExport } from "../../exports/recognise.ts";

export type ExportOptions = Pick<CourseOptions, "roster" | "layout" | "join">;

export function labelOf(path: string): string {
  return withoutFormatEnding(basename(resolve(path)));
}

/** Whether a table or records at the top of a folder say who wrote its files, or for which task. */
async function isLabelledCorpus(folder: string, run: Run): Promise<boolean> {
  const isLabels = (name: string): boolean =>
    formatOf(name) !== undefined && !isArchive(name) && name.toLowerCase() !== "info.csv";
  if (!readdirSync(folder).some(isLabels)) return false;
  const { documents } = await readInputs([folder], run.readOptions());
  return documents.some(({ author, task }) => author !== undefined || task !== undefined);
}

async function mayBeExport(path: string, run: Run): Promise<boolean> {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() ? !(await isLabelledCorpus(path, run)) : stats !== undefined && isArchive(path);
}

function submissionOf(student: string, documents: readonly Document[]): Submission {
  const files = documents.map((document) => ({ ...document, name: basename(document.id) }));
  return { student, files, time: documents[0]!.time, problems: [] };
}

async function readRecords(paths: readonly string[], run: Run): Promise<AuthoredCourse> {
  const documents = await run.readInputs(paths);
  return {
    students: documents.map(({ id, author }): Student => ({ name: id, aliases: author ? [author] : [] })),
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
  const labels = paths.map(labelOf);
  const names = new Set(labels).size === paths.length ? labels : paths;
  const documents = await run.readInputs(paths);
  const roots = paths.map((path) => `${resolve(path)}/`);
  const owners = indicesByValue(
    documents.map(({ id }) => roots.findIndex((root) => resolve(id).startsWith(root))),
  );
  const submissions = [...owners].map(([owner, own]) =>
    submissionOf(names[owner] ?? "records", pick(documents, own)),
  );
  run.warn(`Each of the ${paths.length} folders or archives is read as one student's work.`);
  return {
    students: submissions.map(({ student }) => ({ name: student, aliases: [] })),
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

async function areStudents(paths: readonly string[], run: Run, options: ExportOptions): Promise<boolean> {
  if (paths.length < 2 || options.layout !== undefined) return false;
  const first = (await readExports(paths.slice(0, 1), run, {}))?.assignments[0];
  return (
    !first ||
    (first.layout === folders.name && first.submissions.length < Math.max(FEWEST_IN_A_CLASS, paths.length))
  );
}

export async function readSource(
  paths: readonly string[],
  run: Run,
  options: ExportOptions = {},
): Promise<AuthoredCourse> {
  for (const path of paths) if (!(await mayBeExport(path, run))) return readRecords(paths, run);
  if (await areStudents(paths, run, options)) return readOnePathEach(paths, run);
  const course = await readExports(paths, run, options);
  if (course === undefined) return readRecords(paths, run);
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
