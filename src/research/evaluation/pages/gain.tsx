import { barX, tickX } from "@observablehq/plot";
import type { VNode } from "preact";
import { counted } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { inRows, ROW, WIDE } from "../../../pages/plotting.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { categoryColours, columnLabels } from "./categories.ts";
import { COLUMN_FIELDS, figure } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

const ROWS = 36;

export const gainSheet: Sheet = sheet(
  "information-gain.csv",
  ({ analyses }: Evaluation) => analyses.gain?.ranking,
  [
    ...COLUMN_FIELDS,
    figure("Gain in bits", (row) => row.gain),
    figure("With shuffled authors", (row) => row.byChance),
  ],
);

export function Gain(evaluation: Evaluation): VNode | null {
  const { gain } = evaluation.analyses;
  if (!gain) return null;
  const { contender, ranking, files, authors, entropy } = gain;
  const categories = [...new Set(ranking.map(({ category }) => category))];
  const each = Math.min(15, Math.ceil(ROWS / categories.length));
  const shown = categories.flatMap((own) =>
    ranking.filter(({ category }) => category === own).slice(0, each),
  );
  const colours = categoryColours(evaluation, shown);
  const marks = [
    barX(shown, { ...ROW, x: "gain", fill: (row) => colours[row.category] }),
    tickX(shown, { ...ROW, x: "byChance", strokeWidth: 2 }),
  ];
  return (
    <div>
      <Chart
        title="Information gain, by category"
        legend={colours}
        options={inRows(columnLabels(evaluation, shown), { label: "Bits", nice: true }, marks, WIDE)}
      >
        <p>
          {`What a column alone tells of the author, of the ${entropy.toFixed(2)} bits that it takes to name one (${contender}; the first fold's ${counted(files, "training file")} by ${counted(authors, "author")}; ten bins). Up to ${each} columns of each category are shown. The upright mark is the gain with the authors shuffled: only what lies beyond it is real.`}
        </p>
      </Chart>
      <gainSheet.Table {...evaluation} most={ROWS} folded />
    </div>
  );
}
