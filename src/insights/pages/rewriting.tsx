import type { VNode } from "preact";
import { counted } from "../../core/wording.ts";
import type { Report } from "../../pages/page.tsx";
import { Callout, Table } from "../../pages/parts.tsx";
import type { Change } from "../changes/schema.ts";
import { figureRows, remarksOnChange, summaryOf, titleOf } from "../changes/wording.ts";
import { Diff, diffStyle } from "./diff.tsx";

/** More files than this start folded. */
const MOST_UNFOLDED = 10;

export const changeStyle: string = `${diffStyle}
.change { margin-bottom: 1.2rem; }
.change summary { overflow-wrap: anywhere; }
.change .about { display: flex; flex-wrap: wrap; gap: 0 2.5rem; align-items: start; margin-bottom: .6rem; }
.change .edits { flex: 1 1 26rem; }
.change .metrics { flex: 0 1 16rem; font-size: .88rem; }
.change .metrics td, .change .metrics th { padding-block: .15rem; }
.change p { margin: .4rem 0; }
`;

/** The edits, the figures and the diff of a file that has a rewrite. It stands within a `.change`. */
export function ChangeInFull({ change }: { change: Change }): VNode {
  return (
    <>
      <div class="about">
        <div class="edits">
          {change.edits.length > 0 && (
            <Table
              rows={change.edits}
              columns={[
                { title: "Line", cell: ({ line }) => line, numeric: true },
                { title: "Edit", cell: ({ message }) => message },
                { title: "Rule", cell: ({ rule }) => <code>{rule}</code> },
              ]}
            />
          )}
          {remarksOnChange(change).map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </div>
        <div class="metrics">
          <Table
            rows={figureRows(change)}
            columns={[
              { title: "Metric", cell: ({ label }) => label },
              { title: "Before", cell: ({ before }) => before, numeric: true },
              {
                title: "After",
                cell: ({ before, after }) => (after === before ? after : <b>{after}</b>),
                numeric: true,
              },
            ]}
          />
        </div>
      </div>
      <Diff diff={change.diff!} />
    </>
  );
}

function ChangedFile({ change, open }: { change: Change; open: boolean }): VNode {
  return (
    <details class="change" open={open}>
      <summary>
        <b>{change.id}</b> <span class="soft">{titleOf(change)}</span>
      </summary>
      <ChangeInFull change={change} />
    </details>
  );
}

export function rewritingReport({ results }: { results: readonly Change[] }): Report {
  const changed = results.filter((each) => each.changed);
  const others = results.filter((each) => !each.changed);
  const [overall, ...rest] = summaryOf(results);
  const body = (
    <>
      <Callout title={overall!}>{rest.join(" ")}</Callout>
      {changed.length > 0 && <h2>Rewrites</h2>}
      {changed.map((change, at) => (
        <ChangedFile key={change.id} change={change} open={at < MOST_UNFOLDED} />
      ))}
      {others.length > 0 && (
        <section>
          <h2>Unchanged</h2>
          <Table
            rows={others}
            columns={[
              { title: "File", cell: ({ id }) => id },
              { title: "Why", cell: (change) => remarksOnChange(change).join(" ") || "No rule applies." },
            ]}
          />
        </section>
      )}
    </>
  );
  return { title: `Rewrites of ${counted(results.length, "file")}`, body, css: changeStyle };
}
