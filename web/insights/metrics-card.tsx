import type { VNode } from "preact";
import type { MeasuredFile } from "../../src/insights/metrics/schema.ts";
import {
  figure,
  metricTitles,
  type NumericMetric,
  numericMetrics,
} from "../../src/insights/metrics/wording.ts";
import { FunctionTable, StandingTable } from "../../src/insights/pages/metrics/file.tsx";
import { KeyFigures } from "../../src/pages/parts.tsx";
import { toneOf } from "./verdict.tsx";

/** The rest are the 16 metrics on the dashboard of Abdullah (2025). */
const ADDED: readonly NumericMetric[] = ["cognitive", "nesting", "commentLines", "radonMaintainability"];

export function MetricsCard({ file }: { file: MeasuredFile }): VNode {
  const figures = (names: readonly NumericMetric[]): VNode => (
    <KeyFigures
      of={Object.fromEntries(names.map((name) => [metricTitles[name], figure(file[name], name)]))}
    />
  );
  return (
    <section class="card metrics-card">
      <h2>{file.approximate ? "Metrics, approximate" : "Metrics"}</h2>
      <div class={`grid ${toneOf(file)}`}>
        {figures(numericMetrics.filter((name) => !ADDED.includes(name)))}
      </div>
      <div class="grid">{figures(ADDED)}</div>
      <FunctionTable file={file} />
      <StandingTable file={file} />
    </section>
  );
}
