import { dot, line, ruleX } from "@observablehq/plot";
import type { VNode } from "preact";
import { rateInWords } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { SHARE_AXIS } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { VerificationScores } from "../evidence-schema.ts";

const GUIDE = { stroke: Colour.neutral, strokeDasharray: "4 3" };

const DET_TICKS = [0.001, 0.01, 0.05, 0.2, 0.5];

export function ReliabilityChart({
  reliability,
  of,
}: Pick<VerificationScores, "reliability"> & { of: string }): VNode {
  const marks = [
    line(
      [
        [0, 0],
        [1, 1],
      ],
      GUIDE,
    ),
    line(reliability, { x: "stated", y: "observed", stroke: Colour.for }),
    dot(reliability, { x: "stated", y: "observed", r: "count", fill: Colour.for, fillOpacity: 0.7 }),
  ];
  const axes = {
    x: { ...SHARE_AXIS, label: "Stated probability" },
    y: { ...SHARE_AXIS, label: "How often it was so" },
  };
  return (
    <Chart title="Reliability" options={{ ...axes, r: { range: [2, 10] }, marginTop: 32, marks }}>
      {`The probability ${of}. Honest probabilities lie on the dashed line. Larger dots hold more trials.`}
    </Chart>
  );
}

/** The normal deviate of a share, to within 0.005 (Tukey's lambda). On it, normal scores give a straight line. */
function deviate(share: number): number {
  return 4.91 * (share ** 0.14 - (1 - share) ** 0.14);
}

export function DetChart(
  props: Pick<VerificationScores, "det"> & { falseAlarm: string; miss: string },
): VNode {
  const domain = [deviate(0.0005), deviate(0.7)];
  const axis = {
    domain,
    ticks: DET_TICKS.map(deviate),
    tickFormat: (_: number, at: number): string => rateInWords(DET_TICKS[at]!),
    grid: true,
  };
  const marks = [
    line(
      domain.map((end) => [end, end]),
      GUIDE,
    ),
    line(props.det, {
      x: (point) => deviate(point.falseAlarms),
      y: (point) => deviate(point.misses),
      stroke: Colour.for,
      strokeWidth: 2,
      clip: true,
    }),
  ];
  return (
    <Chart
      title="Detection error trade-off"
      options={{
        x: { ...axis, label: props.falseAlarm },
        y: { ...axis, label: props.miss },
        marginTop: 32,
        marks,
      }}
    >
      The two errors at every threshold. Lower left is better; the curve meets the dashed line at the equal
      error rate.
    </Chart>
  );
}

export function TippettChart({ tippett }: Pick<VerificationScores, "tippett">): VNode {
  const marks = [
    ruleX([0], GUIDE),
    line(tippett.same, { x: "log10Lr", y: "share", stroke: Colour.for, strokeWidth: 2 }),
    line(tippett.different, { x: "log10Lr", y: "share", stroke: Colour.against, strokeWidth: 2 }),
  ];
  return (
    <Chart
      title="Tippett plot"
      legend={{ "Same author": Colour.for, "Different authors": Colour.against }}
      options={{
        x: { label: "log10 likelihood ratio", nice: true },
        y: { ...SHARE_AXIS, label: "Trials at or above it" },
        marginTop: 32,
        marks,
      }}
    >
      The further apart the curves, the stronger the evidence. A curve's part on the wrong side of 0 is
      misleading evidence.
    </Chart>
  );
}
