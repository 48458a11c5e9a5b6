import { areaY, barX, text as label, lineY, ruleY } from "@observablehq/plot";
import type { VNode } from "preact";
import { grouped } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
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
import { ACCURACY_FIELDS, count, text } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

type Author = Evaluation["perAuthor"]["authors"][number];

const MOST_NAMED = 24;
const MOST_LISTED = 200;

export const authorsSheet: Sheet = sheet("per-author.csv", ({ perAuthor }: Evaluation) => perAuthor.authors, [
  text("Author", (row) => row.author),
  count("Files", (row) => row.files),
  count("Tested", (row) => row.tested),
  ...ACCURACY_FIELDS,
]);

export const bandsSheet: Sheet = sheet("author-bands.csv", ({ perAuthor }: Evaluation) => perAuthor.bands, [
  text("Accuracy", (row) => row.band),
  count("Authors", (row) => row.authors),
]);

function AuthorsChart(evaluation: Evaluation): VNode {
  const { authors } = evaluation.perAuthor;
  const steps = [...authors, authors.at(-1)!];
  const along = { x: (_: Author, at: number) => at, curve: "step-after" as const };
  const options =
    authors.length <= MOST_NAMED
      ? inRows(
          authors.map(({ author }) => author),
          ACCURACY_AXIS,
          [baselineRules(evaluation), dotsWithIntervals(authors)],
        )
      : {
          x: { label: "Authors, best recognised first" },
          y: ACCURACY_AXIS,
          marginTop: 32,
          marks: [
            areaY(steps, {
              ...along,
              y1: (each) => each.interval[0],
              y2: (each) => each.interval[1],
              fill: Colour.for,
              fillOpacity: 0.18,
            }),
            lineY(steps, { ...along, y: "accuracy", stroke: Colour.for, strokeWidth: 2 }),
            baselineRules(evaluation, ruleY),
          ],
        };
  return (
    <Chart
      title="Each author's own files named rightly"
      legend={baselineLegend(evaluation)}
      options={options}
    >
      With 95% intervals over the author's held-out files.
    </Chart>
  );
}

export function Authors(evaluation: Evaluation): VNode {
  const { bands, authors } = evaluation.perAuthor;
  const marks = [
    barX(bands, { ...ROW, x: "authors", fill: Colour.for }),
    label(bands, { ...ROW, x: "authors", text: (each) => grouped(each.authors), textAnchor: "start", dx: 5 }),
  ];
  const x = {
    label: "Authors",
    domain: [0, 1.05 * authors.length],
    ticks: Math.min(5, authors.length),
    tickFormat: "d",
  };
  return (
    <section>
      <h2>Accuracy by author</h2>
      <div class="columns">
        <AuthorsChart {...evaluation} />
        <div>
          <Chart
            title="Authors in each band of accuracy"
            options={{
              ...inRows(
                bands.map(({ band }) => band),
                x,
                marks,
              ),
              height: 200,
            }}
          />
          <bandsSheet.Download {...evaluation} />
        </div>
      </div>
      <authorsSheet.Table {...evaluation} most={MOST_LISTED} folded />
    </section>
  );
}
