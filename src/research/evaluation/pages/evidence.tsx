import type { VNode } from "preact";
import type { Evaluation } from "../evaluation-schema.ts";
import { disguiseLines, openSetLines, verificationLines } from "../summary.ts";
import { ACCURACY_FIELDS, count, figure, text } from "./columns.ts";
import { DetChart, ReliabilityChart, TippettChart } from "./evidence-charts.tsx";
import { MeasuresTable } from "./measures.tsx";
import { type Sheet, sheet } from "./sheet.tsx";

export const studiesSheet: Sheet = sheet(
  "studies.csv",
  ({ openSet, verification }: Evaluation) =>
    Object.entries({ "open set": openSet, verification }).flatMap(([study, scores]) =>
      figuresIn(scores ?? {}).map((each) => ({ study, ...each })),
    ),
  [
    text("Study", (row) => row.study),
    text("Measure", (row) => row.measure),
    figure("Value", (row) => row.value, 4),
  ],
);

export const disguiseSheet: Sheet = sheet("disguises.csv", ({ disguised }: Evaluation) => disguised, [
  text("Disguise", ({ steps }) => steps.join(" + ")),
  ...ACCURACY_FIELDS,
  count("Partly disguised", (row) => row.partlyDisguised),
]);

/** Every number among the scores, by its name in the JSON. Curves are left out. */
function figuresIn(scores: object, prefix: string = ""): { measure: string; value: number }[] {
  return Object.entries(scores).flatMap(([name, value]) => {
    if (typeof value === "number") return [{ measure: prefix + name, value }];
    return Array.isArray(value) ? [] : figuresIn(value, `${prefix}${name}.`);
  });
}

export function EvidenceSections(evaluation: Evaluation): VNode {
  const { openSet, verification, disguised } = evaluation;
  return (
    <>
      {openSet && (
        <section>
          <h2>When the author may be a stranger</h2>
          <p>
            Strangers were left out of training altogether. The threshold was fixed before any of these files
            was seen.
          </p>
          <MeasuresTable lines={openSetLines(openSet)} />
          <studiesSheet.Download {...evaluation} />
          <div class="columns">
            <ReliabilityChart {...openSet} of="that a known file's best candidate is its author" />
            <DetChart {...openSet} falseAlarm="Strangers' files accepted" miss="Known files turned away" />
          </div>
        </section>
      )}
      {verification && (
        <section>
          <h2>Verification</h2>
          <MeasuresTable lines={verificationLines(verification)} />
          <studiesSheet.Download {...evaluation} />
          <div class="columns">
            <TippettChart {...verification} />
            <DetChart
              {...verification}
              falseAlarm="Different authors taken for one"
              miss="One author taken for two"
            />
            <ReliabilityChart {...verification} of="of the same author that a ratio gives from even odds" />
          </div>
        </section>
      )}
      {disguised && (
        <section>
          <h2>Under disguise</h2>
          <p>Accuracy on the same held-out files after each change.</p>
          <MeasuresTable lines={disguiseLines(evaluation)} />
          <disguiseSheet.Download {...evaluation} />
        </section>
      )}
    </>
  );
}
