import type { VNode } from "preact";
import { counted, someOf } from "../../../core/wording.ts";
import { listingStyle } from "../../../pages/listing.tsx";
import type { Report } from "../../../pages/page.tsx";
import { Callout, Table } from "../../../pages/parts.tsx";
import type { Copies, CopyGroup, CopyPair } from "../../copies/schema.ts";
import {
  COPY_CAVEAT,
  copiesSummary,
  NO_COPY_CAVEAT,
  pairRemark,
  pairsByGroup,
  scoreInWords,
} from "../../copies/wording.ts";
import { NearestDistribution } from "./distribution.tsx";
import { PairView, pairStyle } from "./pair.tsx";

/** More would make a page that a browser is slow to open. Each group's strongest pair comes before any other. */
const MOST_PAIRS_SHOWN: number = 300;
const MOST_CHARTS: number = 12;
const MOST_GROUPS_OPEN: number = 12;
const MOST_MEMBERS_NAMED: number = 12;
const MOST_ROWS: number = 1000;

function GroupTable({ groups, tasks }: Copies): VNode {
  const rows = groups.map((group, index) => ({ ...group, number: index + 1 }));
  const classes = new Map(tasks.map(({ name, submissions }) => [name, submissions]));
  const standing = ({ task, score }: CopyGroup): string => {
    const submissions = classes.get(task)!;
    const below = submissions.filter((each) => each.score < score).length;
    return `${Math.floor((100 * below) / submissions.length)}%`;
  };
  return (
    <Table
      rows={rows}
      columns={[
        { title: "Group", cell: ({ number }) => <a href={`#group-${number}`}>{`Group ${number}`}</a> },
        ...(tasks.length > 1 ? [{ title: "Task", cell: ({ task }: CopyGroup) => task }] : []),
        { title: "Members", cell: ({ members }) => someOf(members, MOST_MEMBERS_NAMED) },
        { title: "Score", cell: ({ score }) => scoreInWords(score), numeric: true },
        { title: "Class below", cell: standing, numeric: true },
      ]}
    />
  );
}

function PairTable({ pairs }: { pairs: readonly CopyPair[] }): VNode | null {
  if (pairs.length === 0) return null;
  return (
    <>
      <Table
        rows={pairs.slice(0, MOST_ROWS)}
        columns={[
          { title: "Pair", cell: ({ a, b }) => `${a} and ${b}` },
          { title: "Score", cell: ({ score }) => scoreInWords(score), numeric: true },
          { title: "Note", cell: pairRemark },
        ]}
      />
      {pairs.length > MOST_ROWS && (
        <p>{`The table from --csv lists the other ${counted(pairs.length - MOST_ROWS, "pair")}.`}</p>
      )}
    </>
  );
}

export function copiesReport(copies: Copies): Report {
  const { groups, tasks, files, pairs } = copies;
  const byGroup = pairsByGroup(copies);
  const own = pairs.filter((pair) => pair.ownEarlierWork);
  const nearest = pairs.filter((pair) => !pair.flagged && !pair.ownEarlierWork);
  const ranked = new Set([...[...byGroup.values()].map(([strongest]) => strongest!), ...pairs]);
  const shown = new Map(
    [...ranked]
      .filter((pair) => pair.files.length > 0)
      .slice(0, MOST_PAIRS_SHOWN)
      .map((pair, index) => [pair, index]),
  );
  const views = (some: readonly CopyPair[], opensFirst: boolean): VNode => (
    <>
      {some
        .filter((pair) => shown.has(pair))
        .map((pair, index) => (
          <PairView
            key={index}
            pair={pair}
            files={files}
            anchor={`pair-${shown.get(pair)! + 1}`}
            isOpen={opensFirst && index === 0}
          />
        ))}
      <PairTable pairs={some.filter((pair) => !shown.has(pair))} />
    </>
  );
  const body = (
    <>
      <Callout tone={groups.length > 0 ? "against" : "for"} title={copiesSummary(copies)}>
        {groups.length > 0 ? COPY_CAVEAT : NO_COPY_CAVEAT}
      </Callout>
      {groups.length > 0 && <GroupTable {...copies} />}
      <div class="columns">
        {tasks.slice(0, MOST_CHARTS).map((task, index) => (
          <NearestDistribution key={index} task={task} groups={groups} />
        ))}
      </div>
      {tasks.length > MOST_CHARTS && (
        <p class="soft">{`Only the first ${MOST_CHARTS} of ${counted(tasks.length, "task")} have a chart.`}</p>
      )}
      {[...byGroup].map(([{ members, task }, flagged], index) => (
        <section key={index} id={`group-${index + 1}`}>
          <h2>{`Group ${index + 1}${tasks.length > 1 && task !== undefined ? `, in ${task}` : ""}`}</h2>
          <p>
            {`${members.join(", ")}. `}
            {index === 0 && (
              <span class="soft">
                Matching passages are shaded. A passage's number leads to its twin in the other file.
              </span>
            )}
          </p>
          {views(flagged, index < MOST_GROUPS_OPEN)}
        </section>
      ))}
      {own.length > 0 && (
        <section>
          <h2>Students' own earlier work</h2>
          <p>
            These are not flagged. Whether old work may be handed in again is for your course's rules to say.
          </p>
          {views(own, false)}
        </section>
      )}
      {nearest.length > 0 && (
        <section>
          <h2>Nearest, not flagged</h2>
          <PairTable pairs={nearest} />
        </section>
      )}
    </>
  );
  return { title: "Is any of the work copied?", body, css: listingStyle + pairStyle };
}
