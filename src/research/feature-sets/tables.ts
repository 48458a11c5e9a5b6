import type { Column } from "../../core/dataset.ts";
import type { Document } from "../../core/document.ts";
import { distinctSorted } from "../../core/lists.ts";
import { denseRow, forEachCell, type Matrix } from "../../core/matrix.ts";
import { type CsvColumn, csv, csvLine } from "../../pages/csv.ts";

export interface FeatureRow extends Document {
  /** Whether the columns were fitted on it. */
  readonly part: "train" | "test";
}

export interface FeatureTable {
  readonly rows: readonly FeatureRow[];
  readonly columns: readonly Column[];
  readonly matrix: Matrix;
}

const LABELS: readonly CsvColumn<FeatureRow>[] = (
  ["id", "author", "part", "language", "task", "time"] as const
).map((title) => ({ title, cell: (row) => row[title] }));
const COLUMN_LABELS: readonly CsvColumn<Column>[] = [
  { title: "column", cell: ({ name }) => name },
  { title: "category", cell: ({ category }) => category },
];

/** How each kind of file starts. */
export const FeatureStart: Readonly<Record<"rows" | "columns" | "matrix", string>> = {
  rows: csv([], LABELS).trimEnd(),
  columns: csv([], COLUMN_LABELS),
  matrix: "%%MatrixMarket matrix coordinate real general\n% ductus features\n",
};

function labelsOf(rows: readonly FeatureRow[]): CsvColumn<FeatureRow>[] {
  const names = distinctSorted(rows.flatMap(({ attributes = {} }) => Object.keys(attributes)));
  return [
    ...LABELS,
    ...names.map((name) => ({
      title: `attribute.${name}`,
      cell: (row: FeatureRow) => row.attributes?.[name],
    })),
  ];
}

/** The digits that a 32-bit float holds, without the noise of widening it. */
function short(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(7));
}

export function rowsCsv({ rows }: FeatureTable): string {
  return csv(rows, labelsOf(rows));
}

export function columnsCsv({ columns }: FeatureTable): string {
  return csv(columns, COLUMN_LABELS);
}

/** Yields the table in pieces, since the whole can be longer than a string may be. */
export function* denseCsv({ rows, columns, matrix }: FeatureTable): Generator<string> {
  const labels = labelsOf(rows);
  yield csv([], [...labels, ...columns.map(({ name }) => ({ title: name, cell: () => undefined }))]);
  for (const [index, row] of rows.entries()) {
    const cells = [
      csvLine(labels.map(({ cell }) => cell(row))),
      ...Array.from(denseRow(matrix, index), short),
    ];
    yield `${cells.join(",")}\r\n`;
  }
}

export function* matrixMarket({ matrix }: FeatureTable): Generator<string> {
  yield `${FeatureStart.matrix}${matrix.rows} ${matrix.columns} ${matrix.values.length}\n`;
  for (let row = 0; row < matrix.rows; row++) {
    const lines: string[] = [];
    forEachCell(matrix, row, (column, value) => lines.push(`${row + 1} ${column + 1} ${short(value)}\n`));
    yield lines.join("");
  }
}
