import { rectY, ruleX, ruleY, text } from "@observablehq/plot";
import type { VNode } from "preact";
import { indicesByValue } from "../../core/lists.ts";
import { counted } from "../../core/wording.ts";
import { Chart } from "../../pages/chart.tsx";
import { Colour } from "../../pages/style.ts";
import type { Screening } from "../screening/schema.ts";
import { marginOf } from "../screening/standing.ts";

const MOST_BARS = 32;
const NARROWEST_BAR = 0.5;

export function Distribution({ students }: Pick<Screening, "students">): VNode | null {
  const margins = students.flatMap((student) => marginOf(student) ?? []);
  if (margins.length === 0) return null;
  const others = students.filter(
    (student) => student.verdict === "review" && marginOf(student) === undefined,
  );
  const [least, most] = [Math.min(-1, ...margins), Math.max(1, ...margins)];
  const step = Math.max(NARROWEST_BAR, 2 ** Math.ceil(Math.log2((most - least) / MOST_BARS)));
  // Bars start at multiples of the step, so none straddles the threshold.
  const bars = [...indicesByValue(margins.map((margin) => step * Math.floor(margin / step)))].map(
    ([from, { length }]) => ({ from, to: from + step, count: length }),
  );
  const tallest = Math.max(...bars.map(({ count }) => count));
  const marks = [
    rectY(bars, {
      x1: "from",
      x2: "to",
      y: "count",
      fill: ({ from }) => (from < 0 ? Colour.against : Colour.for),
      title: ({ count }) => counted(count, "student"),
      insetLeft: 1,
    }),
    ruleY([0], { stroke: Colour.neutral }),
    ruleX([0], { strokeDasharray: "4 3" }),
    text([0], { x: (at) => at, text: () => "Threshold", frameAnchor: "top", dy: -16 }),
  ];
  return (
    <Chart
      title="The style of whole submissions"
      legend={{ Review: Colour.against, Consistent: Colour.for }}
      options={{
        width: 500,
        height: 260,
        marginTop: 32,
        marginLeft: 36,
        x: {
          domain: [least - step, most + step],
          label: "← less like their other work · Margin · more like it →",
          labelAnchor: "center",
          labelArrow: false,
        },
        y: { label: "Students", labelArrow: false, grid: true, ticks: Math.min(5, tallest), tickFormat: "d" },
        marks,
      }}
    >
      A score says how like a student's other work a submission is. The margin is that score minus the
      student's threshold, which depends a little on how much code there is.
      {others.length > 0 &&
        ` It leaves out ${counted(others.length, "student")} marked for something else, such as one file or a copy.`}
    </Chart>
  );
}
