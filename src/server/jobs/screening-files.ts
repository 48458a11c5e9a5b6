// A large class's result is tens of megabytes, so it is also kept in pieces that the server need not parse.

import type { ScreenedStudent } from "../../courses/screening/schema.ts";

export const OVERVIEW_FILE: string = ".overview.json";
/** Each student's JSON, one after another. */
export const STUDENTS_FILE: string = ".students";
/** A `StudentIndex`. */
export const STUDENT_INDEX_FILE: string = ".students.json";

/** Where each student stands in `STUDENTS_FILE`, in bytes. */
export type StudentIndex = [student: string, start: number, length: number][];

/** A student as the overview has them. */
export function inBrief(student: ScreenedStudent): ScreenedStudent {
  const findings = student.findings.map((finding) => ({ ...finding, evidence: undefined }));
  return { ...student, findings, timeline: [], contrast: undefined };
}

export function piecesOf(students: readonly ScreenedStudent[]): { pieces: Buffer[]; index: StudentIndex } {
  const pieces = students.map((student) => Buffer.from(JSON.stringify(student)));
  const index: StudentIndex = [];
  let start = 0;
  for (const [at, { length }] of pieces.entries()) {
    index.push([students[at]!.student, start, length]);
    start += length;
  }
  return { pieces, index };
}
