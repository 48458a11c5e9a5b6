import { barY, type PlotOptions, ruleX, ruleY } from "@observablehq/plot";
import type { VNode } from "preact";
import { counted, grouped, percent } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { ACCURACY_AXIS, LABEL_BELOW, lineWithDots, SHARE_AXIS, WIDE } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { Analyses } from "../analyses/schema.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import type { PairResults } from "../matching/schema.ts";
import { pairsInWords, secondsInWords } from "../matching/summary.ts";
import { coloursOf } from "./categories.ts";
import { baselinesSheet, enrolmentSheet, epochsSheet, pairsSheet } from "./matching-sheets.ts";
import { WeightCharts } from "./weights.tsx";

const FRAME = { height: 320, marginTop: 32 };

function ByEpoch({ pairs, measure }: { pairs: PairResults; measure: "auc" | "balancedAccuracy" }): VNode {
  const colours = coloursOf(pairs.contenders.map(({ name }) => name));
  const label = measure === "auc" ? "AUC" : "Balanced accuracy";
  const tickFormat = (value: number): string => (measure === "auc" ? value.toFixed(2) : percent(value, 0));
  const lowest = Math.min(
    0.5,
    ...pairs.contenders.flatMap(({ epochs }) => epochs.map((each) => each[measure])),
  );
  const options: PlotOptions = {
    ...FRAME,
    x: { ...LABEL_BELOW, label: "Epoch of training on pairs", interval: 1, tickFormat: "d", inset: 8 },
    y: { ...SHARE_AXIS, domain: [lowest, 1], tickFormat, label },
    marks: pairs.contenders.flatMap(({ name, epochs }) =>
      lineWithDots(epochs, { x: "epoch", y: measure }, colours[name], { r: 2.5 }),
    ),
  };
  return <Chart title={`${label} by epoch`} legend={colours} options={options} />;
}

function AgainstBaselines({ rows }: { rows: NonNullable<Analyses["baselines"]> }): VNode {
  const colours = coloursOf(rows.map(({ contender }) => contender));
  const place = { fx: "authors", x: "contender" };
  const options: PlotOptions = {
    ...FRAME,
    width: WIDE,
    fx: {
      label: "Authors to choose from",
      labelOffset: 38,
      axis: "bottom",
      tickFormat: grouped,
      padding: 0.2,
    },
    x: { axis: null, domain: Object.keys(colours) },
    y: ACCURACY_AXIS,
    marks: [
      barY(rows, { ...place, y: "accuracy", fill: (row) => colours[row.contender] }),
      ruleX(rows, { ...place, y1: (row) => row.interval[0], y2: (row) => row.interval[1] }),
      ruleY([0]),
    ],
  };
  return (
    <Chart title="Against the paper's baselines" legend={colours} options={options}>
      The share of files whose author is ranked first, with 95% intervals. All three get the same random draws
      of authors.
    </Chart>
  );
}

function Enrolling({ newFiles, points }: NonNullable<Analyses["enrolment"]>): VNode {
  const legend = {
    "Enrol in the matcher": Colour.for,
    "Retrain the base network and a softmax": Colour.against,
  };
  const times = points.flatMap(({ enrolling, retraining }) => [enrolling, retraining]);
  const [low, high] = [Math.floor(Math.log10(Math.min(...times))), Math.ceil(Math.log10(Math.max(...times)))];
  const ticks = Array.from({ length: high - low + 1 }, (_, power) => 10 ** (low + power));
  const options: PlotOptions = {
    ...FRAME,
    marginLeft: 60,
    x: {
      ...LABEL_BELOW,
      label: "Known files",
      ticks: points.map(({ files }) => files),
      tickFormat: grouped,
      inset: 16,
    },
    y: {
      type: "log",
      domain: [10 ** low, 10 ** high],
      ticks,
      tickFormat: secondsInWords,
      grid: true,
      label: "Time",
    },
    marks: Object.entries({ enrolling: Colour.for, retraining: Colour.against }).flatMap(([y, colour]) =>
      lineWithDots(points, { x: "files", y }, colour),
    ),
  };
  return (
    <Chart title="Time to take in one more author" legend={legend} options={options}>
      {`The author has ${counted(newFiles, "file")}. Reading them is not counted. Times are this machine's, and vary from run to run.`}
    </Chart>
  );
}

export function Matching(evaluation: Evaluation): VNode | null {
  const { pairs, baselines, enrolment } = evaluation.analyses;
  if (!(pairs || baselines || enrolment)) return null;
  return (
    <section>
      <h2>The matcher</h2>
      {pairs && (
        <div>
          <p>
            {`Pairs of files by authors who were kept out of training (${pairsInWords(pairs)}). Nearly all possible pairs are by two people, so all-pairs accuracy means nothing without that of always answering "different".`}
          </p>
          <pairsSheet.Table {...evaluation} />
          <div class="columns pairs">
            <ByEpoch pairs={pairs} measure="balancedAccuracy" />
            <ByEpoch pairs={pairs} measure="auc" />
          </div>
          <epochsSheet.Table {...evaluation} folded />
        </div>
      )}
      <WeightCharts {...evaluation} />
      {baselines && <AgainstBaselines rows={baselines} />}
      {baselines && <baselinesSheet.Table {...evaluation} folded />}
      {enrolment && (
        <div class="columns pairs">
          <div>
            <Enrolling {...enrolment} />
            <enrolmentSheet.Table {...evaluation} folded />
          </div>
        </div>
      )}
    </section>
  );
}
