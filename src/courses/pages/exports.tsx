import type { VNode } from "preact";
import { grouped, percent } from "../../core/wording.ts";
import { ScrollBox, Table } from "../../pages/parts.tsx";
import type { Screening } from "../screening/schema.ts";
import { ROLE_LABELS } from "../screening/wording.ts";

export function dayOf(isoTime: string | undefined): string | undefined {
  return isoTime?.slice(0, "2026-01-31".length);
}

export function Exports({ assignments, all }: Screening): VNode {
  return (
    <section class="exports">
      <h2>Assignments</h2>
      <p class="soft">
        {all
          ? "Each was compared with the student's other work. A verdict is about the one that stands out most."
          : "They were taken in this order, oldest first. Check that it is right."}
      </p>
      <ScrollBox>
        <Table
          rows={assignments}
          columns={[
            { title: "Export", cell: ({ name, path }) => <span title={path}>{name}</span> },
            {
              title: "Role",
              cell: ({ role }) => (role === "screened" ? <b>{ROLE_LABELS[role]}</b> : ROLE_LABELS[role]),
            },
            { title: "Layout", cell: ({ layout }) => layout },
            { title: "Median date", cell: ({ medianTime }) => dayOf(medianTime) ?? "Not recorded" },
            { title: "Submissions", numeric: true, cell: ({ submissions }) => grouped(submissions) },
            { title: "Starter code", numeric: true, cell: ({ starterShare }) => percent(starterShare, 0) },
          ]}
        />
      </ScrollBox>
    </section>
  );
}
