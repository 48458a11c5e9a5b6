import type { VNode } from "preact";
import { signed } from "../../core/wording.ts";
import type { TableColumn } from "../../pages/parts.tsx";
import { verdictWords } from "../../style/detection/wording.ts";
import { findingLabel, particularsOf, remarksOn, styleInWords } from "../screening/finding-wording.ts";
import type { ScreenedStudent, Screening } from "../screening/schema.ts";
import { isDoubt, marginOf, ratioOf } from "../screening/standing.ts";
import { detectionsInWords, UNJUDGED_CAVEAT, VERDICT_LABELS } from "../screening/wording.ts";
import { type PageLink, rowAnchor } from "./anchors.ts";

export type ClassRow = ScreenedStudent & { readonly place: number; readonly margin: number | undefined };

export interface ClassProps {
  readonly screening: Screening;
  readonly pageOf: PageLink;
  /** What lists the students. */
  readonly List: (props: { rows: readonly ClassRow[]; columns: readonly TableColumn<ClassRow>[] }) => VNode;
}

const VERDICT_COLUMN: TableColumn<ClassRow> = {
  title: "Verdict",
  cell: ({ verdict }) => <span class={`verdict ${verdict}`}>{VERDICT_LABELS[verdict]}</span>,
  order: ({ verdict }) => Object.keys(VERDICT_LABELS).indexOf(verdict),
};

function findingsColumn(all: boolean): TableColumn<ClassRow> {
  return {
    title: "Findings and notes",
    cell: (row) => [
      ...row.findings.map((finding, at) => (
        <div key={at}>
          <span class={isDoubt(finding) ? "kind" : "kind writer"}>{findingLabel(finding)}</span>{" "}
          {particularsOf(finding, all)}
          {!isDoubt(finding) && " They may have been copied from without knowing it."}
        </div>
      )),
      ...(remarksOn(row).length > 0 ? [remarksOn(row).join(" ")] : []),
    ],
  };
}

const EVIDENCE_COLUMNS: readonly TableColumn<ClassRow>[] = [
  {
    title: "Margin",
    numeric: true,
    cell: ({ margin }) => margin !== undefined && signed(margin),
    order: ({ margin }) => margin,
  },
  { title: "Style", cell: styleInWords, order: ({ log10Lr }) => log10Lr },
];

const DETECTOR_COLUMN: TableColumn<ClassRow> = {
  title: "Detector",
  cell: ({ detection }) =>
    detection &&
    verdictWords[detection.verdict].title +
      (detection.score === undefined ? "" : ` (${signed(detection.score)})`),
  order: ({ detection }) => detection?.score,
};

export function ClassTable({ screening: { students, assignments, all }, pageOf, List }: ClassProps): VNode {
  const name: TableColumn<ClassRow> = {
    title: "Student",
    cell: ({ student, place }) => (
      <a id={rowAnchor(place)} href={pageOf(place)}>
        {student}
      </a>
    ),
  };
  const rows = students.map((student, place) => ({ ...student, place, margin: marginOf(student) }));
  const judged = rows.some(styleInWords);
  const oddest: TableColumn<ClassRow> = {
    title: "Assignment",
    cell: ({ verdict, assignment, findings }) =>
      verdict === "consistent"
        ? assignment
        : [...new Set(findings.map((finding) => finding.assignment))].join(", "),
    order: ({ assignment }) => assignments.findIndex(({ name }) => name === assignment),
  };
  const evidence = all ? [oddest, ...EVIDENCE_COLUMNS] : EVIDENCE_COLUMNS;
  const detector = rows.some(({ detection }) => detection) ? [DETECTOR_COLUMN] : [];
  const detected = detectionsInWords({ students });
  return (
    <section class="class sortable" id="students">
      <h2>Students</h2>
      <p class="soft">
        Each name opens a page that prints alone, to bring to a conversation.
        {rows.some(ratioOf) &&
          ` "Like their own, 20×" means that such a score is 20 times as common in a student's own work as in work by someone else.`}
        {` ${UNJUDGED_CAVEAT}`}
      </p>
      {detected && <p>{detected}</p>}
      <List
        rows={rows}
        columns={[name, VERDICT_COLUMN, findingsColumn(all), ...(judged ? evidence : []), ...detector]}
      />
    </section>
  );
}
