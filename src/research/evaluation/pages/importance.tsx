import { barX, ruleX, ruleY } from "@observablehq/plot";
import type { VNode } from "preact";
import type { Column } from "../../../core/dataset.ts";
import { counted, grouped } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { inRows, ROW } from "../../../pages/plotting.ts";
import { TOP } from "../analyses/analysis.ts";
import { basisInWords } from "../analyses/summary.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { categoryColours, columnLabels } from "./categories.ts";
import { COLUMN_FIELDS, interval, number, points, pointsRange } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

export const importanceSheet: Sheet = sheet(
  "importance.csv",
  ({ analyses }: Evaluation) => analyses.importance?.ranking,
  [
    ...COLUMN_FIELDS,
    number("Drop in accuracy", (row) => row.drop, points),
    interval("Drop", (row) => row.interval, pointsRange),
    number("Drop in the author's probability", (row) => row.probabilityDrop, points),
    interval("Probability drop", (row) => row.probabilityInterval, pointsRange),
  ],
);

interface Drop extends Column {
  readonly drop: number;
  readonly interval: readonly [number, number];
}

function DropChart(props: {
  title: string;
  label: string;
  ranking: readonly Drop[];
  evaluation: Evaluation;
  children: string;
}): VNode {
  const top = props.ranking.slice(0, TOP);
  const colours = categoryColours(props.evaluation, top);
  const marks = [
    barX(top, { ...ROW, x: (each) => 100 * each.drop, fill: (each) => colours[each.category] }),
    ruleY(top, {
      ...ROW,
      x1: (each) => 100 * each.interval[0],
      x2: (each) => 100 * each.interval[1],
      strokeOpacity: 0.7,
    }),
    ruleX([0]),
  ];
  const ends = top.flatMap((each) => each.interval).map((end) => 100 * end);
  const x = {
    label: props.label,
    domain: [Math.min(0, ...ends), Math.max(0.1, ...ends)],
    nice: true,
    ticks: 4,
  };
  return (
    <Chart
      title={props.title}
      legend={colours}
      options={inRows(columnLabels(props.evaluation, top), x, marks)}
    >
      {props.children}
      {top.every((each) => each.interval[0] <= 0) && <b> No column here is shown to matter by itself.</b>}
    </Chart>
  );
}

export function Importance(evaluation: Evaluation): VNode | null {
  const { importance } = evaluation.analyses;
  if (!importance) return null;
  const { ranking, columns, tried, shuffles, tested } = importance;
  const byProbability = ranking
    .map((each) => ({ ...each, drop: each.probabilityDrop, interval: each.probabilityInterval }))
    .sort((a, b) => b.drop - a.drop);
  return (
    <div>
      <p>
        {`One column at a time is shuffled among held-out files (${basisInWords(importance)}; ${counted(tested, "file")}, ${counted(shuffles, "shuffle")}).`}
        {tried < columns &&
          ` Of ${grouped(columns)} columns, each fold tried the ${tried} with the most information gain in its training files.`}
        {" Lines are 95% intervals over authors."}
      </p>
      <div class="columns">
        <DropChart
          title="Permutation importance"
          label="Points of accuracy lost"
          ranking={ranking}
          evaluation={evaluation}
        >
          Columns that can stand in for each other all score low.
        </DropChart>
        <DropChart
          title="The same, by the true author's probability"
          label="Points of probability lost"
          ranking={byProbability}
          evaluation={evaluation}
        >
          Steadier on a small corpus, as it moves even where the name does not.
        </DropChart>
      </div>
      <importanceSheet.Table {...evaluation} most={TOP} folded />
    </div>
  );
}
