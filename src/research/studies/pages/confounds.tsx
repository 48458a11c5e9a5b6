import { cell, text } from "@observablehq/plot";
import type { VNode } from "preact";
import { range, sum } from "../../../core/lists.ts";
import { grouped } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { inRows, roomFor, shortened } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import { TextTable } from "../../../pages/text-table.tsx";
import type { Confound, GroupStudy } from "../schema.ts";
import { CONFOUND_MEANING, confoundColumns } from "../wording.ts";

const MOST_DRAWN = 4;

function Cells({ attribute, values, groups }: Confound & Pick<GroupStudy, "groups">): VNode {
  const totals = groups.map((_, group) => sum(values.map(({ files }) => files[group]!)));
  const cells = values.flatMap(({ files }, y) =>
    files.map((count, x) => ({ x, y, count, share: count / totals[x]! })),
  );
  const most = Math.max(...cells.map(({ share }) => share));
  const options = inRows(
    values.map(({ value }) => value ?? "(other or none)"),
    {},
    [
      cell(cells, { x: "x", y: "y", fill: Colour.for, fillOpacity: ({ share }) => (0.6 * share) / most }),
      text(cells, { x: "x", y: "y", text: ({ count }) => grouped(count) }),
    ],
  );
  const names = groups.map(({ name }) => shortened(name, 16));
  const isCrowded = names.length > 2;
  const marginTop = isCrowded ? 0.7 * roomFor(names) : 26;
  return (
    <Chart
      title={`Files by ${attribute}`}
      options={{
        ...options,
        marginTop,
        height: options.height! + marginTop - 26,
        marginRight: isCrowded ? 56 : 24,
        marginBottom: 20,
        opacity: { type: "identity" },
        x: {
          type: "band",
          domain: range(groups.length),
          axis: "top",
          label: null,
          tickSize: 0,
          tickRotate: isCrowded ? -40 : 0,
          tickFormat: (group: number) => names[group],
        },
      }}
    >
      The shade is the share of a group's files. Without a link, each row has one shade.
    </Chart>
  );
}

export function Confounds({ study: { confounds, groups } }: { study: GroupStudy }): VNode {
  return (
    <section>
      <h2>What else do they differ in?</h2>
      {confounds.length === 0 ? (
        <p>The corpus has no other attribute, task or language that varies, so confounds cannot be seen.</p>
      ) : (
        <>
          <p>{`A classifier may be reading any of these in place of the group. ${CONFOUND_MEANING}`}</p>
          <TextTable rows={confounds} columns={confoundColumns} />
          <div class="columns">
            {confounds
              .filter(({ values }) => values.length > 1)
              .slice(0, MOST_DRAWN)
              .map((confound) => (
                <Cells key={confound.attribute} {...confound} groups={groups} />
              ))}
          </div>
        </>
      )}
    </section>
  );
}
