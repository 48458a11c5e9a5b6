import type { VNode } from "preact";
import { grouped, percent } from "../../../core/wording.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { keptInAll, shareOfColumns, sideInWords } from "../modalities/summary.ts";
import { ACCURACY_FIELDS, count, figure, MACRO_FIELDS, number, share, text } from "./columns.ts";
import { DocumentCurveCharts } from "./document-curves.tsx";
import { type Sheet, sheet } from "./sheet.tsx";

export const modalitiesSheet: Sheet = sheet(
  "modalities.csv",
  ({ contenders }: Evaluation) => contenders.filter(({ side }) => side),
  [
    text("Method", (row) => row.side!.of),
    text("Modality", (row) => sideInWords(row.side!)),
    number("Columns kept", ({ kept }) => kept && keptInAll(kept), grouped),
    share("Prose columns", ({ kept }) => shareOfColumns("prose", kept)),
    share("Code columns", ({ kept }) => shareOfColumns("code", kept)),
    ...ACCURACY_FIELDS,
    ...MACRO_FIELDS,
    figure("AUC", (row) => row.auc),
  ],
);

export const sparsitySheet: Sheet = sheet("sparsity.csv", ({ analyses }: Evaluation) => analyses.sparsity, [
  text("Modality", (row) => row.modality),
  count("Rows", (row) => row.rows),
  count("Columns", (row) => row.columns),
  count("Non-zeros", (row) => row.nonZeros),
  count("Cells", (row) => row.cells),
  number(
    "Zeros",
    (row) => row.zeroShare,
    (zeros) => percent(zeros, 2),
  ),
]);

export function Modalities(evaluation: Evaluation): VNode | null {
  const { contenders, analyses } = evaluation;
  if (!contenders.some(({ side }) => side) && !analyses.sparsity) return null;
  return (
    <section>
      <h2>Prose, code and both</h2>
      {contenders.some(({ kept }) => kept) && (
        <p>
          Each fold selects its own columns from its training documents. The counts are means over the folds.
        </p>
      )}
      {contenders.some(({ side }) => side) && <modalitiesSheet.Table {...evaluation} />}
      {analyses.sparsity && (
        <>
          <h3>Before selection, in the first fold</h3>
          <sparsitySheet.Table {...evaluation} />
        </>
      )}
      <DocumentCurveCharts {...evaluation} />
    </section>
  );
}
