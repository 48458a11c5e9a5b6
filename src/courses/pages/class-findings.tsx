// What shows only across students: who shares code, and who is most like the samples.

import type { VNode } from "preact";
import { signed, someOf } from "../../core/wording.ts";
import { Table } from "../../pages/parts.tsx";
import { type GroupOfCopies, groupsOfCopies } from "../screening/copy-groups.ts";
import { GROUPS_CAVEAT, membersByRole } from "../screening/finding-wording.ts";
import { RANKING_CAVEAT, sampleRanking } from "../screening/wording.ts";
import type { ClassProps } from "./class-table.tsx";

/** More groups are folded away, so that the table of students stays within reach. */
const MOST_OPEN: number = 10;

export function CopyGroups({ screening, pageOf }: ClassProps): VNode | null {
  const groups = groupsOfCopies(screening);
  if (groups.length === 0) return null;
  const list = (some: readonly GroupOfCopies[], start: number): VNode => (
    <ol start={start}>
      {some.map(({ assignment, members, others }, index) => (
        <li key={index}>
          {screening.all && <b>{`${assignment}: `}</b>}
          {membersByRole(members).map(([role, some]) => (
            <span key={role}>
              {`${role}: `}
              {some.flatMap(({ student, place }, at) => [
                <a key={at} href={pageOf(place)}>
                  {student}
                </a>,
                at + 1 < some.length ? ", " : ". ",
              ])}
            </span>
          ))}
          {others.length > 0 && `Also in the work of ${someOf(others)}.`}
        </li>
      ))}
    </ol>
  );
  return (
    <section class="groups">
      <h2>Groups that share code</h2>
      <p class="soft">{GROUPS_CAVEAT}</p>
      {list(groups.slice(0, MOST_OPEN), 1)}
      {groups.length > MOST_OPEN && (
        <details>
          <summary>{`${groups.length - MOST_OPEN} more`}</summary>
          {list(groups.slice(MOST_OPEN), MOST_OPEN + 1)}
        </details>
      )}
    </section>
  );
}

export function SampleRanking({ screening, pageOf }: ClassProps): VNode | null {
  const ranking = sampleRanking(screening);
  if (ranking.length === 0) return null;
  return (
    <section class="ranking">
      <h2>Most like the chat model's samples</h2>
      <p class="soft">{RANKING_CAVEAT}</p>
      <Table
        rows={ranking}
        columns={[
          { title: "Rank", cell: ({ rank }) => rank },
          { title: "Student", cell: ({ student, place }) => <a href={pageOf(place)}>{student}</a> },
          { title: "Likeness", numeric: true, cell: ({ score }) => signed(score) },
        ]}
      />
    </section>
  );
}
