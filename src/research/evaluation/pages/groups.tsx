import { barX } from "@observablehq/plot";
import type { VNode } from "preact";
import { grouped } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { ScrollBox, Table } from "../../../pages/parts.tsx";
import {
  ACCURACY_AXIS,
  baselineLegend,
  baselineRules,
  dotsWithIntervals,
  inRows,
  ROW,
} from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { NO_VALUE } from "../summary.ts";
import { ACCURACY_FIELDS, count, type SheetColumn, text } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

type Breakdown = Evaluation["perAttribute"][number];
type Group = Breakdown["groups"][number];

const MOST_SHOWN = 30;

const FIELDS: readonly SheetColumn<Group>[] = [
  text("Value", ({ value = NO_VALUE }) => value),
  count("Files", (row) => row.files),
  count("Authors", (row) => row.authors),
  ...ACCURACY_FIELDS,
  count("Authors above 80%", (row) => row.above80),
  count("Authors not above 80%", (row) => row.notAbove80),
];

export const groupsSheet: Sheet = sheet(
  "per-attribute.csv",
  ({ perAttribute }: Evaluation) =>
    perAttribute.flatMap(({ attribute, groups }) => groups.map((group) => ({ attribute, ...group }))),
  [text("Attribute", (row) => row.attribute), ...FIELDS],
);

function Attribute({ attribute, groups, evaluation }: Breakdown & { evaluation: Evaluation }): VNode {
  const largest = new Set(groups.toSorted((a, b) => b.files - a.files).slice(0, MOST_SHOWN));
  const shown = groups.filter((group) => largest.has(group));
  const values = shown.map(({ value = NO_VALUE }) => value);
  const bars = [
    barX(shown, { ...ROW, x1: 0, x2: "above80", fill: Colour.for }),
    barX(shown, { ...ROW, x1: "above80", x2: "authors", fill: Colour.neutral, fillOpacity: 0.6 }),
  ];
  const most = Math.max(...shown.map(({ authors }) => authors));
  return (
    <div>
      <div class="columns">
        <Chart
          title={`Accuracy by ${attribute}`}
          legend={baselineLegend(evaluation)}
          options={inRows(values, ACCURACY_AXIS, [baselineRules(evaluation), dotsWithIntervals(shown)])}
        >
          {shown.length < groups.length &&
            `The ${shown.length} largest of ${grouped(groups.length)} groups. The file has all.`}
        </Chart>
        <Chart
          title={`Authors by ${attribute}`}
          legend={{ "Above 80%": Colour.for, "Not above 80%": Colour.neutral }}
          options={inRows(values, { label: "Authors", ticks: Math.min(5, most), tickFormat: "d" }, bars)}
        />
      </div>
      <ScrollBox>
        <Table rows={shown} columns={FIELDS.map((field) => field.shown)} />
      </ScrollBox>
    </div>
  );
}

export function Groups(evaluation: Evaluation): VNode {
  return (
    <section>
      <h2>Accuracy by attribute</h2>
      <p>
        These figures describe how the method did on these files. They say nothing about the people in a
        group: groups also differ in their tasks, their number of files and much else. Lines are 95%
        intervals.
      </p>
      {evaluation.perAttribute.map((each) => (
        <Attribute key={each.attribute} {...each} evaluation={evaluation} />
      ))}
      <groupsSheet.Download {...evaluation} />
    </section>
  );
}
