import { type CsvColumn, csv } from "../../../pages/csv.ts";
import type { Metrics } from "../../metrics/measures.ts";
import type { MeasuredFile } from "../../metrics/schema.ts";
import { numericMetrics } from "../../metrics/wording.ts";

function rounded(value: number | null | undefined): number | undefined {
  return value === null || value === undefined ? undefined : Number(value.toFixed(4));
}

/** Under their names in the JSON. */
const METRICS: readonly CsvColumn<Metrics & Pick<MeasuredFile, "approximate">>[] = [
  ...numericMetrics.map((name) => ({ title: name, cell: (row: Metrics) => rounded(row[name]) })),
  { title: "compliant", cell: ({ compliant }) => compliant?.toString() },
  { title: "approximate", cell: ({ approximate }) => approximate.toString() },
];

export function filesCsv(files: readonly MeasuredFile[]): string {
  return csv(files, [
    { title: "id", cell: ({ id }) => id },
    { title: "language", cell: ({ language }) => language },
    { title: "task", cell: ({ task }) => task },
    { title: "standing", cell: ({ standing }) => rounded(standing?.percentile) },
    { title: "basis", cell: ({ standing }) => standing?.basis },
    { title: "peers", cell: ({ standing }) => standing?.peers },
    { title: "functions", cell: ({ functions }) => functions.length },
    ...METRICS,
  ]);
}

export function functionRowsCsv(files: readonly MeasuredFile[]): string {
  const rows = files.flatMap(({ id, approximate, functions }) =>
    functions.map((each) => ({ id, approximate, ...each })),
  );
  return csv(rows, [
    { title: "id", cell: ({ id }) => id },
    { title: "name", cell: ({ name }) => name },
    { title: "line", cell: ({ line }) => line },
    { title: "endLine", cell: ({ endLine }) => endLine },
    ...METRICS,
  ]);
}
