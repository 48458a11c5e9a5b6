import { ruleX } from "@observablehq/plot";
import type { VNode } from "preact";
import { grouped } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { ACCURACY_AXIS, CHANCE, dotsWithIntervals, inRows, WIDE } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { Analyses } from "../analyses/schema.ts";
import { basisInWords } from "../analyses/summary.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { accuracy, COLUMN_FIELDS, count, figure, text } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

type Learner = NonNullable<Analyses["reduced"]>["learners"][number];

export const reducedSheet: Sheet = sheet(
  "reduced.csv",
  ({ analyses }: Evaluation) => analyses.reduced?.learners,
  [
    text("Learner", (row) => row.learner),
    ...accuracy<Learner>((row) => row.full, "All columns"),
    figure("Kappa, all", (row) => row.full.kappa),
    ...accuracy<Learner>((row) => row.reduced, "Top 15"),
    figure("Kappa, top 15", (row) => row.reduced.kappa),
  ],
);

export const chosenSheet: Sheet = sheet(
  "reduced-columns.csv",
  ({ analyses }: Evaluation) => analyses.reduced?.chosen,
  [...COLUMN_FIELDS, count("Folds that chose it", (row) => row.folds)],
);

export function Reduced(evaluation: Evaluation): VNode | null {
  const { reduced } = evaluation.analyses;
  if (!reduced) return null;
  const { learners, columns, ranked } = reduced;
  const marks = [
    ruleX([learners[0]!.full.chance], CHANCE),
    dotsWithIntervals(
      learners.map((each) => each.full),
      Colour.for,
      -5,
    ),
    dotsWithIntervals(
      learners.map((each) => each.reduced),
      Colour.against,
      5,
    ),
  ];
  const options = inRows(
    learners.map(({ learner }) => learner),
    ACCURACY_AXIS,
    marks,
    WIDE,
  );
  return (
    <div>
      <Chart
        title="The top 15 columns alone"
        legend={{
          [`All ${grouped(columns)} columns`]: Colour.for,
          "Top 15": Colour.against,
          Chance: Colour.neutral,
        }}
        options={{ ...options, height: 60 + 36 * learners.length }}
      >
        <p>
          {`Each fold chose its own 15 by a forest's out-of-bag importance on its training files${ranked < columns ? `, from the ${ranked} with the most information gain` : ""} (${basisInWords(reduced)}).`}
        </p>
      </Chart>
      <reducedSheet.Table {...evaluation} />
      <chosenSheet.Table {...evaluation} most={30} folded="The columns that were chosen" />
    </div>
  );
}
