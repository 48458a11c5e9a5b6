import { type CsvColumn, csv } from "../../pages/csv.ts";
import type { ScreenedStudent, Screening } from "../screening/schema.ts";
import { remarksOn } from "../screening/wording.ts";

const COLUMNS: readonly CsvColumn<ScreenedStudent>[] = [
  { title: "student", cell: ({ student }) => student },
  { title: "verdict", cell: ({ verdict }) => verdict },
  {
    title: "log10 ratio",
    // A zero would pass for a measurement.
    cell: ({ verdict, log10Lr }) =>
      verdict === "not-enough-evidence" ? undefined : Number(log10Lr.toFixed(2)),
  },
  { title: "assignment", cell: ({ assignment }) => assignment },
  { title: "reason and notes", cell: (student) => remarksOn(student).join(" ") },
];

const WITH_DETECTOR: readonly CsvColumn<ScreenedStudent>[] = [
  ...COLUMNS,
  { title: "detector", cell: ({ detection }) => detection?.verdict },
  {
    title: "detector score",
    cell: ({ detection }) => detection?.score && Number(detection.score.toFixed(2)),
  },
  { title: "detector reason", cell: ({ detection }) => detection?.reason },
];

/** How every gradebook starts: its whole header, so one to which a user has added a column is theirs. */
export const GradebookStart: Readonly<Record<"plain" | "withDetector", string>> = {
  plain: csv([], COLUMNS),
  withDetector: csv([], WITH_DETECTOR),
};

export function gradebook({ students }: Screening): string {
  return csv(students, students.some(({ detection }) => detection) ? WITH_DETECTOR : COLUMNS);
}
