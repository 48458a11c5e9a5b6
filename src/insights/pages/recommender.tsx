import type { VNode } from "preact";
import { grouped } from "../../core/wording.ts";
import type { Report } from "../../pages/page.tsx";
import { Table } from "../../pages/parts.tsx";
import type { Assessment, LabelScores } from "../causes/schema.ts";
import { assessmentInWords, HOW_TO_READ, scoreColumns } from "../causes/wording.ts";

const css =
  ".confusions { grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr)); } .confusions figcaption { font-weight: 600; }";

function Confusion({ label: { cause, confusion } }: { label: LabelScores }): VNode {
  return (
    <figure>
      <figcaption>{cause}</figcaption>
      <Table
        rows={[0, 1]}
        columns={[
          { title: "Truly", cell: (actual) => actual },
          ...[0, 1].map((said) => ({
            title: `Said ${said}`,
            numeric: true,
            cell: (actual: number) => grouped(confusion[actual]![said]!),
          })),
        ]}
      />
    </figure>
  );
}

export function recommenderReport(result: {
  readonly assessments: readonly Assessment[];
  readonly seed: number;
}): Report {
  const body = (
    <>
      <p>{HOW_TO_READ}</p>
      {result.assessments.map((assessment) => (
        <section key={assessment.language}>
          <h2>{assessmentInWords(assessment)}</h2>
          <Table
            rows={assessment.labels}
            columns={scoreColumns.map((column, at) => ({ ...column, numeric: at > 0 }))}
          />
          <div class="columns confusions">
            {assessment.labels.map((label) => (
              <Confusion key={label.cause} label={label} />
            ))}
          </div>
        </section>
      ))}
    </>
  );
  return { title: "The recommender on unseen tasks", body, css, seed: result.seed };
}
