import { dot, line, type PlotOptions, ruleX, type ScaleOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import { grouped } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { ACCURACY_AXIS, CHANCE, LABEL_BELOW } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { Analyses, Curve } from "../analyses/schema.ts";
import { basisInWords, lengthsInWords } from "../analyses/summary.ts";
import type { PartScores } from "../closed-set-schema.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { count, PART_FIELDS, text } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

export const lengthsSheet: Sheet = sheet(
  "accuracy-by-n.csv",
  ({ analyses }: Evaluation) => analyses.n?.points,
  [text("n", (row) => lengthsInWords(row.lengths)), ...PART_FIELDS],
);

function sizeSheet(name: "authors" | "files", title: string): Sheet {
  return sheet(`accuracy-by-${name}.csv`, ({ analyses }: Evaluation) => analyses[name]?.points, [
    count(title, (row) => row.size),
    ...PART_FIELDS,
    count("Fits", (row) => row.fits),
  ]);
}

export const authorCountSheet: Sheet = sizeSheet("authors", "Authors");
export const fileCountSheet: Sheet = sizeSheet("files", "Files each");

const LEGEND = { Accuracy: Colour.for, Chance: Colour.neutral };

/** The first `joined` points lie on one scale, and get a line. */
function curve(
  points: readonly (PartScores & { x: number | string })[],
  x: ScaleOptions,
  joined: number = points.length,
): PlotOptions {
  return {
    height: 320,
    marginTop: 32,
    x: { ...LABEL_BELOW, ...x },
    y: ACCURACY_AXIS,
    marks: [
      line(points, { x: "x", y: "chance", ...CHANCE }),
      line(points.slice(0, joined), { x: "x", y: "accuracy", stroke: Colour.for, strokeWidth: 2 }),
      ruleX(points, {
        x: "x",
        y1: (each) => each.interval[0],
        y2: (each) => each.interval[1],
        stroke: Colour.for,
        strokeWidth: 2,
        strokeOpacity: 0.55,
      }),
      dot(points, { x: "x", y: "accuracy", fill: Colour.for, r: 4 }),
    ],
  };
}

function bySize({ points }: Curve, label: string): PlotOptions {
  const ticks = points.map(({ size }) => size);
  return curve(
    points.map((point) => ({ ...point, x: point.size })),
    { type: "log", inset: 20, label, ticks, tickFormat: grouped },
  );
}

function byLength({ points, unit }: NonNullable<Analyses["n"]>): PlotOptions {
  const placed = points.map((point) => ({ ...point, x: lengthsInWords(point.lengths) }));
  const joined =
    unit === "tokens" ? points.filter(({ lengths }) => lengths.length === 1).length : points.length;
  return curve(placed, { type: "point", domain: placed.map(({ x }) => x), label: `n, in ${unit}` }, joined);
}

export function Curves(evaluation: Evaluation): VNode | null {
  const { n, authors, files } = evaluation.analyses;
  if (!(n || authors || files)) return null;
  return (
    <section>
      <h2>What accuracy depends on</h2>
      <p>
        Upright lines are 95% intervals. To bound the time, these may use fewer folds and authors than the
        main run.
      </p>
      <div class="columns pairs">
        {authors && (
          <div>
            <Chart
              title="The number of authors"
              legend={LEGEND}
              options={bySize(authors, "Authors to choose from")}
            >
              {`${authors.contender}. Each fit draws its authors at random and takes the next fold. The last point is the main run.`}
            </Chart>
            <authorCountSheet.Table {...evaluation} folded />
          </div>
        )}
        {files && (
          <div>
            <Chart
              title="Files for each author"
              legend={LEGEND}
              options={bySize(files, "Training files for each author")}
            >
              {`${basisInWords(files)}. Every point has the same authors and the same held-out files.`}
            </Chart>
            <fileCountSheet.Table {...evaluation} folded />
          </div>
        )}
        {n && (
          <div>
            <Chart title="The length of n-grams" legend={LEGEND} options={byLength(n)}>
              {`${basisInWords(n)}. The best of these was picked on held-out files, so its accuracy flatters it.`}
            </Chart>
            <lengthsSheet.Table {...evaluation} folded />
          </div>
        )}
      </div>
    </section>
  );
}
