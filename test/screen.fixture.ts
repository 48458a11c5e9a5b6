import { expect } from "vitest";
import type { ScreenedStudent } from "../src/courses/screening/schema.ts";
import { type ScreenOptions, type ScreenResult, screen, screenResultSchema } from "../src/index.ts";
import { enter, type Files } from "../src/platform/intake/files.fixture.ts";
import { ductus } from "./command.fixture.ts";
import { type ExportAssignment, type ExportLayout, writeExport } from "./exports.fixture.ts";
import { type Departure, labFiles } from "./synthetic/course.fixture.ts";

export const HERON = "Grey Heron";
/** Not in the class. */
export const GHOST = "magpie";

/** `author` writes these labs for the student of that name. */
export function ghostWritten(name: string, labs: readonly number[], author = GHOST): Departure {
  return (student, lab) =>
    student.name === name && labs.includes(lab) ? { files: labFiles(lab, student, author) } : undefined;
}

/** For each hand-in, the first of these that changes it. */
export function together(...departures: Departure[]): Departure {
  return (student, lab) =>
    departures.map((depart) => depart(student, lab)).find((change) => change !== undefined);
}

/** Moves to a new folder that holds the exports and `files`, and gives the exports' paths. */
export function download(
  course: readonly ExportAssignment[],
  layout: ExportLayout = "moodle",
  files: Files = {},
) {
  enter(files);
  for (const lab of course) writeExport(`${lab.name}.zip`, layout, lab);
  return course.map(({ name }) => `${name}.zip`);
}

/** On one thread, as starting workers takes longer than a class of twenty does. */
export function screenHere(exports: readonly string[], options: Partial<ScreenOptions> = {}) {
  return screen({ exports, threads: 1, ...options });
}

/** Runs the command, and holds it to the contract: exit 0, and one JSON document with just the schema's fields. */
export async function screenJson(...args: string[]) {
  const { status, stdout, stderr } = await ductus("screen", ...args, "--json");
  expect(status, stderr).toBe(0);
  const result = screenResultSchema.parse(JSON.parse(stdout));
  expect(result).toEqual(JSON.parse(stdout));
  return { result, stdout, stderr };
}

export function marked({ students }: ScreenResult): string[] {
  return students.flatMap(({ student, verdict }) => (verdict === "review" ? student : [])).sort();
}

export function about({ students }: ScreenResult, name: string): ScreenedStudent {
  return students.find(({ student }) => student === name) ?? expect.unreachable(`${name} is not listed.`);
}

export function noteKinds({ notes }: ScreenedStudent): string[] {
  return notes.map(({ kind }) => kind);
}
