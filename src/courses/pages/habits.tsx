import type { VNode } from "preact";
import { legible } from "../../pages/listing.tsx";
import { Table } from "../../pages/parts.tsx";
import { outOf, Share } from "../../pages/share.tsx";
import type { Tally } from "../../style/habits/tally.ts";
import type { WordingChange } from "../screening/evidence/schema.ts";

function Count({
  of,
  lead,
  examples = [],
}: {
  of: Tally;
  lead: string;
  examples?: readonly string[];
}): VNode {
  return (
    <>
      {of.chances === 0 ? "Never arose" : <Share of={of} words={outOf(of)} />}
      {examples.length > 0 && (
        <small class="examples">
          {lead}
          {examples.map((example) => (
            <code key={example}>{legible(example)}</code>
          ))}
        </small>
      )}
    </>
  );
}

interface HabitsProps {
  readonly habits: readonly WordingChange[];
  /** The headings of the two columns. */
  readonly before: string;
  readonly now: string;
}

export function HabitTable({ habits, before, now }: HabitsProps): VNode {
  return (
    <div class="habits">
      <Table
        rows={habits}
        columns={[
          { title: "Habit", cell: ({ description }) => description },
          {
            title: before,
            cell: (row) => <Count of={row.before} lead="Instead:" examples={row.examples?.before} />,
          },
          { title: now, cell: (row) => <Count of={row.now} lead="Such as:" examples={row.examples?.now} /> },
        ]}
      />
    </div>
  );
}
