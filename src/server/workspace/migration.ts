// Format 1 stored the detector's verdict "not-flagged" as "human". Every step here can be repeated after a crash.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { replaceFile } from "../../platform/store/output.ts";
import { verdictWords } from "../../style/detection/wording.ts";
import {
  OVERVIEW_FILE,
  STUDENT_INDEX_FILE,
  STUDENTS_FILE,
  type StudentIndex,
} from "../jobs/screening-files.ts";
import { flush, OWNER_FILE } from "./durability.ts";
import { type JobRecord, RESULT_FILE } from "./records.ts";

const OLD_TITLE = "In line with people's work";
const OLD_MEANING =
  "The file scores as the known-human work does. Edited output, or that of a generator that the model has not met, can score so too.";

/** A quote inside a JSON string is escaped, so users' text cannot match. */
function inJson(text: string): string {
  return text.replaceAll('"verdict":"human"', '"verdict":"not-flagged"');
}

/** The verdict is followed by the last two cells of its row: the score and the reason. */
function inGradebook(text: string): string {
  return text.replace(/,"human"(?=,[^,"]*,"[^"]*"\r\n)/g, ',"not-flagged"');
}

function inReport(text: string): string {
  const { title, meaning } = verdictWords["not-flagged"];
  return text
    .replaceAll(OLD_TITLE, title)
    .replaceAll(`Detector: ${OLD_TITLE.toLowerCase()}`, `Detector: ${title.toLowerCase()}`)
    .replaceAll(OLD_MEANING, meaning);
}

/** A file that is gone is reported when it is asked for, and must not keep the workspace shut. */
function readIfThere(path: string): Promise<string | undefined> {
  return readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
    return undefined;
  });
}

async function edit(path: string, change: (text: string) => string): Promise<void> {
  const text = await readIfThere(path);
  if (text === undefined) return;
  await replaceFile(path, change(text), { mode: OWNER_FILE });
  await flush(path, false);
}

/** The students' pieces grow, so their places are worked out again from the whole result. */
function indexOf(result: string): string {
  const { students } = JSON.parse(result) as { students: { student: string }[] };
  const index: StudentIndex = [];
  let start = 0;
  for (const each of students) {
    const length = Buffer.byteLength(JSON.stringify(each));
    index.push([each.student, start, length]);
    start += length;
  }
  return JSON.stringify(index);
}

/** Brings what a job of format 1 left in `folder` up to format 2. */
export async function migrateJob({ kind, request }: JobRecord, folder: string): Promise<void> {
  if (kind !== "detect" && !(kind === "screen" && request.detector)) return;
  for (const name of [RESULT_FILE, OVERVIEW_FILE, STUDENTS_FILE]) await edit(join(folder, name), inJson);
  const result = await readIfThere(join(folder, RESULT_FILE));
  if (result === undefined) return;
  await edit(join(folder, STUDENT_INDEX_FILE), () => indexOf(result));
  await edit(join(folder, "gradebook.csv"), inGradebook);
  await edit(join(folder, "report.html"), inReport);
  await flush(folder, true);
}
