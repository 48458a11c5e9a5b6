import type { VNode } from "preact";
import { Chart } from "../../../pages/chart.tsx";
import {
  ACCURACY_AXIS,
  baselineLegend,
  baselineRules,
  dotsWithIntervals,
  inRows,
  WIDE,
} from "../../../pages/plotting.ts";
import type { Contender } from "../comparison/schema.ts";
import { PAIRED_TEST, pInWords } from "../comparison/summary.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import {
  ACCURACY_FIELDS,
  count,
  figure,
  interval,
  MACRO_FIELDS,
  number,
  points,
  pointsRange,
  type SheetColumn,
  share,
  text,
} from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

const name: SheetColumn<Contender> = text("Contender", (row) => row.name);

export const scoresSheet: Sheet = sheet("scores.csv", ({ contenders }: Evaluation) => contenders, [
  name,
  ...ACCURACY_FIELDS,
  share("Top 5", (row) => row.top5),
  ...MACRO_FIELDS,
  figure("Kappa", (row) => row.kappa),
  figure("AUC", (row) => row.auc),
  share("Chance", (row) => row.chance),
  share("Majority", (row) => row.majority),
  count("Tested", (row) => row.tested),
]);

export const comparisonSheet: Sheet = sheet(
  "comparison.csv",
  ({ contenders }: Evaluation) => contenders.filter((each) => each.againstBest),
  [
    name,
    number("Difference from the best", (row) => row.againstBest?.difference, points),
    interval("Difference", (row) => row.againstBest?.interval, pointsRange),
    number("p, uncorrected", (row) => row.againstBest?.p, pInWords),
    number("p", (row) => row.againstBest?.adjustedP, pInWords),
  ],
);

export function Contenders(evaluation: Evaluation): VNode {
  const { contenders } = evaluation;
  const ranked = contenders.toSorted((a, b) => b.accuracy - a.accuracy);
  const marks = [baselineRules(evaluation), dotsWithIntervals(ranked)];
  return (
    <section>
      <h2>Side by side</h2>
      <Chart
        title="Accuracy on the same folds"
        legend={baselineLegend(evaluation)}
        options={inRows(
          ranked.map((each) => each.name),
          ACCURACY_AXIS,
          marks,
          WIDE,
        )}
      >
        Lines are 95% intervals, by a bootstrap over authors. Two can overlap and still differ, since the test
        below is paired.
      </Chart>
      <scoresSheet.Table {...evaluation} />
      <h3>{`Against the best, ${ranked[0]!.name}`}</h3>
      <p class="soft">{`Differences are in points of accuracy. ${PAIRED_TEST}`}</p>
      <comparisonSheet.Table {...evaluation} />
    </section>
  );
}
