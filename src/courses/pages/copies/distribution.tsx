import { rectY, ruleX, ruleY, text } from "@observablehq/plot";
import type { VNode } from "preact";
import { indicesByValue } from "../../../core/lists.ts";
import { Chart } from "../../../pages/chart.tsx";
import { Colour } from "../../../pages/style.ts";
import type { ComparedTask, CopyGroup } from "../../copies/schema.ts";

const BARS: number = 25;
const MOST_LABELS: number = 3;

interface DistributionProps {
  readonly task: ComparedTask;
  /** Of the whole result, whose order gives them their numbers. */
  readonly groups: readonly CopyGroup[];
}

function barOf(score: number): number {
  return Math.min(BARS - 1, Math.floor(score * BARS));
}

export function NearestDistribution({
  task: { name, submissions, thresholds },
  groups,
}: DistributionProps): VNode {
  const bars = [false, true].flatMap((flagged) =>
    [
      ...indicesByValue(
        submissions.filter((each) => each.flagged === flagged).map(({ score }) => barOf(score)),
      ),
    ].map(([bar, { length }]) => ({ from: bar / BARS, to: (bar + 1) / BARS, count: length, flagged })),
  );
  const heights = indicesByValue(submissions.map(({ score }) => barOf(score)));
  const tallest = Math.max(1, ...[...heights.values()].map(({ length }) => length));
  const own = groups.flatMap((group, index) =>
    group.task === name ? { bar: barOf(group.score), number: index + 1 } : [],
  );
  const labels = [...indicesByValue(own.map(({ bar }) => bar))].map(([bar, positions]) => ({
    x: (bar + 0.5) / BARS,
    y: heights.get(bar)?.length ?? 0,
    text: positions
      .map((at, rank) => (rank < MOST_LABELS ? own[at]!.number : "…"))
      .slice(0, MOST_LABELS + 1)
      .join("\n"),
  }));
  const marks = [
    rectY(bars, {
      x1: "from",
      x2: "to",
      y: "count",
      fill: ({ flagged }) => (flagged ? Colour.against : Colour.neutral),
      insetLeft: 1,
    }),
    ruleY([0], { stroke: Colour.neutral }),
    ruleX(thresholds, { strokeDasharray: "4 3" }),
    text([thresholds[0]], { x: (at) => at, text: () => "Threshold", frameAnchor: "top", dy: -16 }),
    text(labels, {
      x: "x",
      y: "y",
      text: "text",
      lineAnchor: "bottom",
      dy: -4,
      fill: Colour.against,
      fontWeight: 700,
    }),
  ];
  return (
    <Chart
      title={name === undefined ? "Where the class stands" : `Where the class stands in ${name}`}
      legend={{ "Not flagged": Colour.neutral, Flagged: Colour.against }}
      options={{
        ...{ width: 560, height: 260, marginTop: 32, marginLeft: 44, marks },
        x: {
          domain: [0, 1],
          label: "Score against the nearest other submission",
          labelAnchor: "center",
          labelArrow: false,
        },
        y: {
          domain: [0, 1.25 * tallest],
          label: "Submissions",
          labelArrow: false,
          grid: true,
          ticks: Math.min(5, tallest),
          tickFormat: "d",
        },
      }}
    >
      The score is the share of what is rare in this task that two files have in common. Short files need more
      than the threshold.
      {own.length > 0 && " The numbers are the groups."}
      {thresholds[0] < thresholds[1] && " Each exercise has its own threshold, between the two lines."}
    </Chart>
  );
}
