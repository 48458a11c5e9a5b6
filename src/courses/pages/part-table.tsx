import type { VNode } from "preact";
import { Table, type TableColumn } from "../../pages/parts.tsx";
import { findingLabel, placeInWords, STANDING_LABELS } from "../screening/finding-wording.ts";
import type { ScreenedPart, ScreenedStudent } from "../screening/schema.ts";
import { findingsOn, ownParts, standingOf } from "../screening/standing.ts";

/** It is not printed beside a finding, since a file may be named after whoever it came from. */
export function PartTable({ student, all }: { student: ScreenedStudent; all: boolean }): VNode | null {
  const { parts, findings } = student;
  // The headline already speaks for work that is one part, in the student's own style.
  if (
    parts.length === 0 ||
    (parts.length === 1 && student.verdict === "consistent" && ownParts(student) === 1)
  )
    return null;
  const columns: (TableColumn<ScreenedPart> | false)[] = [
    all && { title: "Assignment", cell: ({ assignment }) => assignment },
    { title: "Part", cell: ({ file, lines }) => placeInWords({ files: [file], lines }) },
    {
      title: "Style",
      cell: (part) => {
        const standing = standingOf(part, student);
        return <span class={`standing-${standing}`}>{STANDING_LABELS[standing]}</span>;
      },
    },
    findings.length > 0 && {
      title: "Findings",
      cell: (part) => [...new Set(findingsOn(part, student).map(findingLabel))].join("; "),
    },
  ];
  return (
    <section class={findings.length > 0 ? "parts private" : "parts"}>
      <h3>Part by part</h3>
      {ownParts(student) < parts.length && (
        <p class="soft">{`Only "${STANDING_LABELS.own}" speaks for a part.`}</p>
      )}
      <Table rows={parts} columns={columns.filter((column) => !!column)} />
    </section>
  );
}
