import type { VNode } from "preact";
import { grouped, signed } from "../../core/wording.ts";
import { ScrollBox, Table, type TableColumn } from "../../pages/parts.tsx";
import type { ScreenedAssignment, ScreenedStudent, TimelineEntry } from "../screening/schema.ts";
import { ROLE_LABELS } from "../screening/wording.ts";
import { dayOf } from "./exports.tsx";
import { STATUS_LABELS, TimelineChart } from "./timeline-chart.tsx";

interface TimelineProps {
  readonly student: ScreenedStudent;
  readonly assignments: readonly ScreenedAssignment[];
}

const HANDED_IN: TableColumn<TimelineEntry> = {
  title: "Handed in",
  numeric: true,
  cell: ({ time }) => dayOf(time),
};

export function Timeline({ student, assignments }: TimelineProps): VNode {
  const roles = new Map(assignments.map(({ name, role }) => [name, role]));
  const partPlayed = ({ assignment, status, reason }: TimelineEntry): string => {
    const label = status === "compared" ? ROLE_LABELS[roles.get(assignment)!] : STATUS_LABELS[status];
    return reason ? `${label}: ${reason}` : label;
  };
  return (
    <section class="timeline">
      <h3>Through the course</h3>
      {student.timeline.some(({ score }) => score !== undefined) && (
        <TimelineChart student={student} roles={roles} />
      )}
      <ScrollBox>
        <Table
          rows={student.timeline}
          columns={[
            { title: "Assignment", cell: ({ assignment }) => assignment },
            { title: "Part played", cell: partPlayed },
            ...(student.timeline.some(({ time }) => time) ? [HANDED_IN] : []),
            { title: "Files", numeric: true, cell: ({ files }) => files > 0 && grouped(files) },
            { title: "Score", numeric: true, cell: ({ score }) => score !== undefined && signed(score) },
            {
              title: "Typical",
              numeric: true,
              cell: ({ typical }) => typical !== undefined && signed(typical),
            },
          ]}
        />
      </ScrollBox>
    </section>
  );
}
