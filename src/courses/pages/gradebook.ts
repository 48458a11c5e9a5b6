import { type CsvColumn, csv } from "../../pages/csv.ts";
import { findingInWords, remarksOn, roleOf } from "../screening/finding-wording.ts";
import type { ScreenedStudent, Screening, ScreeningFinding } from "../screening/schema.ts";
import { ownParts } from "../screening/standing.ts";
import { checksInWords } from "../screening/wording.ts";

type Row = ScreenedStudent & { readonly screening: Screening };

const VERDICT_COLUMNS: readonly CsvColumn<Row>[] = [
  { title: "student", cell: ({ student }) => student },
  { title: "verdict", cell: ({ verdict }) => verdict },
  {
    title: "log10 ratio",
    // A zero would pass for a measurement.
    cell: ({ verdict, score, log10Lr }) =>
      verdict === "not-enough-evidence" || score === undefined ? undefined : Number(log10Lr.toFixed(2)),
  },
  { title: "assignment", cell: ({ assignment }) => assignment },
  {
    title: "reason and notes",
    cell: (row) =>
      [...row.findings.map((finding) => findingInWords(finding, row.screening.all)), ...remarksOn(row)].join(
        " ",
      ),
  },
];

const DETECTOR_COLUMNS: readonly CsvColumn<Row>[] = [
  { title: "detector", cell: ({ detection }) => detection?.verdict },
  {
    title: "detector score",
    cell: ({ detection }) => detection?.score && Number(detection.score.toFixed(2)),
  },
  { title: "detector reason", cell: ({ detection }) => detection?.reason },
];

function listing(title: string, valuesOf: (finding: ScreeningFinding) => string | string[]): CsvColumn<Row> {
  return { title, cell: ({ findings }) => [...new Set(findings.flatMap(valuesOf))].join(" | ") };
}

/** They come last, so that a sheet which refers to the others by position keeps working. */
const FINDING_COLUMNS: readonly CsvColumn<Row>[] = [
  listing("findings", ({ kind }) => kind),
  listing("files", ({ files }) => files),
  listing("shared with", (finding) => finding.with ?? []),
  listing("role", (finding) => (finding.kind === "copy" ? roleOf(finding) : [])),
  { title: "parts", cell: ({ parts }) => parts.length || undefined },
  { title: "parts in own style", cell: (row) => (row.parts.length > 0 ? ownParts(row) : undefined) },
  { title: "rank by likeness to samples", cell: ({ machine }) => machine?.rank },
  {
    title: "not checked",
    cell: (row) =>
      checksInWords(row.screening, row)
        .flatMap(({ name, checked }) => (checked ? [] : name))
        .join(" | "),
  },
];

/**
 * How a gradebook starts, with or without findings: its whole header, so one to which a user has added a column
 * is theirs.
 */
export const GRADEBOOK_STARTS: readonly string[] = [FINDING_COLUMNS, []].flatMap((last) =>
  [[], DETECTOR_COLUMNS].map((middle) => csv([], [...VERDICT_COLUMNS, ...middle, ...last])),
);

export function gradebook(screening: Screening): string {
  const { students } = screening;
  const detector = students.some(({ detection }) => detection) ? DETECTOR_COLUMNS : [];
  return csv(
    students.map((student) => ({ ...student, screening })),
    [...VERDICT_COLUMNS, ...detector, ...FINDING_COLUMNS],
  );
}
