import { dot, rectY, ruleY } from "@observablehq/plot";
import type { VNode } from "preact";
import { indicesByValue } from "../../../core/lists.ts";
import { quantile } from "../../../core/statistics.ts";
import { counted, grouped, signed } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { Colour } from "../../../pages/style.ts";
import { COMPLIANT_FROM } from "../../metrics/formulas.ts";
import type { MeasuredFile, Measurement } from "../../metrics/schema.ts";
import { figure, metricTitles, type NumericMetric } from "../../metrics/wording.ts";

const SIZE = { width: 340, height: 230, marginLeft: 46, marginTop: 26 } as const;
const MOST_BARS = 24;
const MOST_DOTS = 1000;
const DISTRIBUTED: readonly NumericMetric[] = [
  "cognitive",
  "cyclomatic",
  "nesting",
  "lloc",
  "difficulty",
  "quality",
];

/** The least of 1, 2, 5, 10, 20… and their tenths that is at least `width`. */
function roundStep(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return [1, 2, 5, 10].find((factor) => factor * power >= width)! * power;
}

function Distribution({ metric, values }: { metric: NumericMetric; values: readonly number[] }): VNode {
  // A few giants would squeeze all the rest into one bar.
  const top = quantile(values, values.length > 100 ? 0.99 : 1);
  const shown = values.filter((value) => value <= top);
  const isWhole = values.every(Number.isInteger);
  const step = roundStep(Math.max(isWhole ? 1 : 0.01, top / MOST_BARS));
  const shift = isWhole && step === 1 ? 0.5 : 0;
  const bars = [...indicesByValue(shown.map((value) => Math.floor(value / step)))].map(
    ([bar, { length }]) => ({
      from: bar * step - shift,
      to: (bar + 1) * step - shift,
      count: length,
    }),
  );
  const tallest = Math.max(...bars.map(({ count }) => count));
  const beyond = values.length - shown.length;
  return (
    <Chart
      title={metricTitles[metric]}
      options={{
        ...SIZE,
        marginBottom: 26,
        x: {
          label: null,
          ticks: isWhole ? Math.max(1, Math.min(6, top)) : 6,
          tickFormat: isWhole ? "d" : undefined,
        },
        y: { label: "Files", labelArrow: false, grid: true, ticks: Math.min(5, tallest), tickFormat: "d" },
        marks: [
          rectY(bars, {
            x1: "from",
            x2: "to",
            y: "count",
            fill: Colour.for,
            insetLeft: 1,
            title: ({ count }) => counted(count, "file"),
          }),
          ruleY([0], { stroke: Colour.neutral }),
        ],
      }}
    >
      {`Median ${figure(quantile(values, 0.5), metric)}; the middle half is from ${figure(quantile(values, 0.25), metric)} to ${figure(quantile(values, 0.75), metric)}.`}
      {beyond > 0 &&
        ` Not drawn: the highest ${grouped(beyond)}, up to ${figure(quantile(values, 1), metric)}.`}
    </Chart>
  );
}

export function Distributions({ files }: { files: readonly MeasuredFile[] }): VNode {
  return (
    <div class="columns">
      {DISTRIBUTED.map((metric) => (
        <Distribution key={metric} metric={metric} values={files.map((file) => file[metric]!)} />
      ))}
    </div>
  );
}

export function Scatters({
  files,
  correlations,
}: { files: readonly MeasuredFile[] } & Pick<Measurement, "correlations">): VNode {
  const stride = Math.ceil(files.length / MOST_DOTS);
  const drawn = files.filter((_, index) => index % stride === 0);
  return (
    <div class="columns">
      {correlations.map(({ metric, r }) => (
        <Chart
          key={metric}
          title={`${metricTitles[metric]}: r = ${signed(r)}`}
          legend={{ Compliant: Colour.for, "Not compliant": Colour.against }}
          options={{
            ...SIZE,
            x: {
              label: metricTitles[metric],
              labelArrow: false,
              labelAnchor: "center",
              ticks: 5,
              nice: true,
            },
            y: { label: metricTitles.quality, labelArrow: false, grid: true, ticks: 5, nice: true },
            marks: [
              dot(drawn, {
                x: metric,
                y: "quality",
                r: drawn.length > 200 ? 1.8 : 3,
                fill: ({ compliant }) => (compliant ? Colour.for : Colour.against),
                fillOpacity: 0.55,
                title: "id",
              }),
              ruleY([COMPLIANT_FROM], { strokeDasharray: "4 3" }),
            ],
          }}
        >
          {stride > 1 && `One file in ${stride} is drawn; r is of all.`}
        </Chart>
      ))}
    </div>
  );
}
