import { barX } from "@observablehq/plot";
import type { VNode } from "preact";
import { counted } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { inRows, ROW } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { count, text } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

export const wordsSheet: Sheet = sheet("words.csv", ({ words }: Evaluation) => words.commonest, [
  text("Word", (row) => row.word),
  count("Times", (row) => row.count),
  text("Among the top 15 columns", ({ topFeature }) =>
    topFeature === undefined ? undefined : topFeature ? "yes" : "no",
  ),
]);

export function WordsSection(evaluation: Evaluation): VNode {
  const { files, commonest } = evaluation.words;
  const bars = barX(commonest, {
    ...ROW,
    x: "count",
    fill: (each) => (each.topFeature ? Colour.against : Colour.for),
  });
  const isMarked = commonest.some(({ topFeature }) => topFeature);
  return (
    <section>
      <h2>Word frequencies</h2>
      <Chart
        title="The commonest words"
        legend={isMarked ? { "Also among the 15 most important columns": Colour.against } : {}}
        options={inRows(
          commonest.map(({ word, topFeature }) => (topFeature ? `★ ${word}` : word)),
          { label: "Times", ticks: 5 },
          [bars],
        )}
      >
        {`In ${files < evaluation.documents ? "a sample of " : ""}${counted(files, "file")}, comments included.`}
        {evaluation.analyses.importance && !isMarked && " None is among the 15 most important columns."}
      </Chart>
      <wordsSheet.Table {...evaluation} folded />
    </section>
  );
}
