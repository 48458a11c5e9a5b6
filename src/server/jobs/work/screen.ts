import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ScreenResult } from "../../../courses/operations/screen.declaration.ts";
import { screenOperation } from "../../../courses/operations/screen.declaration.ts";
import { commandLineOf } from "../../../platform/operation/command-line.ts";
import { execute } from "../../../platform/operation/runner.ts";

import type { Overview, ScreenRequest } from "../../contract/courses.ts";
import { OWNER_FOLDER } from "../../workspace/durability.ts";
import { KEY_FILE } from "../../workspace/records.ts";
import type { Desk, Work } from "../desk.ts";
import { OVERVIEW_FILE, STUDENT_INDEX_FILE, STUDENTS_FILE, type StudentIndex } from "../screening-files.ts";
import { layOutCourse } from "./course.ts";
import { ledgerInBrief } from "./ledger.ts";

async function keepPieces(desk: Desk, { ledger, students, ...rest }: ScreenResult): Promise<void> {
  const brief = students.map((student) => ({ ...student, timeline: [], contrast: undefined }));
  const overview: Overview = { ...rest, students: brief, ...ledgerInBrief(ledger) };
  await writeFile(desk.output(OVERVIEW_FILE), JSON.stringify(overview));
  const pieces = students.map((student) => Buffer.from(JSON.stringify(student)));
  const index: StudentIndex = [];
  let start = 0;
  for (const [at, { length }] of pieces.entries()) {
    index.push([students[at]!.student, start, length]);
    start += length;
  }
  await writeFile(desk.output(STUDENTS_FILE), pieces);
  await writeFile(desk.output(STUDENT_INDEX_FILE), JSON.stringify(index));
}

/** The key is the course's, so that pseudonyms outlast the results. Screenings run one at a time. */
async function courseKey({ order }: Desk): Promise<string> {
  const folder = order.folders[order.course!]!;
  await mkdir(folder, { recursive: true, mode: OWNER_FOLDER });
  return join(folder, KEY_FILE);
}

export const screenWork: Work<ScreenRequest> = async (request, desk) => {
  const { detector, human, ...plain } = request;
  const { exports, ...course } = layOutCourse(desk);
  const options = {
    ...plain,
    ...course,
    detector: detector && desk.model(detector),
    human: human === undefined ? undefined : desk.corpus(human),
  };
  const key = request.anonymise ? await courseKey(desk) : undefined;

  const csv = desk.output("gradebook.csv");
  const args = commandLineOf(screenOperation, { ...options, exports, html: "report.html" });
  const html = desk.output("report.html");
  const { cache: _, ...common } = desk.common;
  const { result } = await execute(screenOperation, { ...options, ...common, exports, key, csv, html }, args);
  if (key) await copyFile(key, desk.output(KEY_FILE));

  await keepPieces(desk, result);
  return { result };
};
