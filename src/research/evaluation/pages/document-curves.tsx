import { line, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import { counted } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { ACCURACY_AXIS, CHANCE, lineWithDots } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { Contender } from "../comparison/schema.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import type { DocumentCurves, Side } from "../modalities/schema.ts";
import { AUTHOR_SETS, sideInWords } from "../modalities/summary.ts";
import { count, PART_FIELDS, text } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

type Point = DocumentCurves["points"][number];

export const documentsSheet: Sheet = sheet(
  "accuracy-by-documents.csv",
  ({ analyses }: Evaluation) => analyses.documents?.points,
  [
    text("Contender", (row) => row.contender),
    text("Author set", (row) => row.authorSet),
    count("Documents each", (row) => row.size),
    count("Authors", (row) => row.authors),
    ...PART_FIELDS,
  ],
);

const COLOURS = {
  early: "var(--ink)",
  late: "#2f9e6e",
  hybrid: "#a45cc7",
  prose: Colour.for,
  code: Colour.against,
};
const SYMBOLS = {
  early: "circle",
  late: "diamond",
  hybrid: "star",
  prose: "square",
  code: "triangle",
} as const;

function kindOf({ modality, fusion = "early" }: Side): keyof typeof COLOURS {
  return modality === "fused" ? fusion : modality;
}

function curves(contenders: readonly Contender[], points: readonly Point[]): PlotOptions {
  const pointsOf = ({ name }: Contender): Point[] => points.filter(({ contender }) => contender === name);
  const first = pointsOf(contenders[0]!);
  const authorsAt = new Map(first.map(({ size, authors }) => [size, authors]));
  return {
    height: 320,
    marginTop: 32,
    marginBottom: 56,
    x: {
      type: "point",
      label: "Training documents each, and below them the authors",
      labelOffset: 50,
      tickFormat: (size: number): string => `${size}\n(${authorsAt.get(size)})`,
    },
    y: ACCURACY_AXIS,
    marks: [
      line(first, { x: "size", y: "chance", ...CHANCE }),
      ...contenders.flatMap((contender) => {
        const kind = kindOf(contender.side!);
        return lineWithDots(pointsOf(contender), { x: "size", y: "accuracy" }, COLOURS[kind], {
          symbol: SYMBOLS[kind],
        });
      }),
    ],
  };
}

const MEANINGS = {
  fixed: "The held-out documents are the same too, so only the amount of training changes.",
  shrinking: "As Adebayo does it. Authors drop out to the right, which makes the task easier by itself.",
} as const;

export function DocumentCurveCharts(evaluation: Evaluation): VNode | null {
  const { documents } = evaluation.analyses;
  if (!documents) return null;
  const sided = evaluation.contenders.filter(({ side }) => side);
  const charts = [...new Set(sided.map(({ side }) => side!.of))].flatMap((method) =>
    (["fixed", "shrinking"] as const).map((authorSet) => {
      const own = sided.filter(({ side }) => side!.of === method);
      const legend = Object.fromEntries(own.map(({ side }) => [sideInWords(side!), COLOURS[kindOf(side!)]]));
      const points = documents.points.filter((point) => point.authorSet === authorSet);
      const title = `${method}: ${AUTHOR_SETS[authorSet]}`;
      return (
        <Chart
          key={title}
          title={title}
          legend={{ ...legend, chance: Colour.neutral }}
          options={curves(own, points)}
        >
          {`${counted(documents.folds, "fold")}. ${MEANINGS[authorSet]}`}
        </Chart>
      );
    }),
  );
  return (
    <>
      <div class="columns pairs">{charts}</div>
      <documentsSheet.Table {...evaluation} folded="The figures, with their intervals" />
    </>
  );
}
