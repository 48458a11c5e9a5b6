import { basename } from "node:path";
import { InputError } from "../../../core/errors.ts";

export type ColumnRole = "file" | "author" | "language" | "task" | "time" | "ignored";

/** The position of the column that plays each role. */
export type Columns = Readonly<Partial<Record<ColumnRole, number>>>;

/** Headings for each role, by rank. A lower rank gives way; two headings of one rank are ambiguous. */
const HEADINGS: Readonly<Record<ColumnRole, readonly string[]>> = {
  // AI-SOCO names each file after its "pid".
  file: ["file", "filename filepath path relativepath sourcefile files", "pid", "submission document"],
  author: [
    "author",
    "authorname authorid authors",
    "fullname student studentname programmer developer coder writer",
    "uid user username userid login handle studentid owner",
    "name",
    "label",
  ],
  language: ["language", "lang programminglanguage"],
  // Dodona's export for Dolos has "exercise_id".
  task: [
    "task",
    "taskname problem assignment exercise",
    "taskid problemid assignmentid exerciseid",
    "lab project",
  ],
  time: [
    "timestamp datetime createdat submittedat",
    "date submitted created submissiondate submissiontime datesubmitted",
    "time",
  ],
  ignored: ["ignored", "ignore"],
};

/** Case, spaces and punctuation in a heading do not matter. */
export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

export function hasColumn(header: readonly string[], role: ColumnRole, table: string): boolean {
  return contenders(header, role, table).length > 0;
}

export function findColumns(header: readonly string[], table: string): Columns {
  const columns: Partial<Record<ColumnRole, number>> = {};
  for (const role of Object.keys(HEADINGS) as ColumnRole[]) {
    const [column, rival] = contenders(header, role, table);
    if (column !== undefined && rival !== undefined) {
      throw new InputError(
        `${table} is ambiguous: both "${header[column]}" and "${header[rival]}" could be the ${role} column.\n` +
          "Rename or remove the one that is not.",
      );
    }
    columns[role] = column;
  }
  return columns;
}

function contenders(header: readonly string[], role: ColumnRole, table: string): number[] {
  const headings = header.map(headingKey);
  for (const rank of HEADINGS[role]) {
    // In Dolos's table, a label is a group of students.
    if (rank === "label" && basename(table).toLowerCase() === "info.csv") continue;
    const names = rank.split(" ");
    const found = headings.flatMap((heading, column) => (names.includes(heading) ? [column] : []));
    if (found.length > 0) return found;
  }
  return [];
}
