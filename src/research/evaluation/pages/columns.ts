import type { Column } from "../../../core/dataset.ts";
import { grouped, percent } from "../../../core/wording.ts";
import type { CsvColumn } from "../../../pages/csv.ts";
import type { TableColumn } from "../../../pages/parts.tsx";
import type { ClosedSetScores, PartScores } from "../closed-set-schema.ts";
import { rangeInWords } from "../comparison/summary.ts";

/** One thing about a row: in words for the page, and as plain numbers for a CSV file. */
export interface SheetColumn<Row> {
  readonly shown: TableColumn<Row>;
  readonly saved: readonly CsvColumn<Row>[];
}

export function text<Row>(title: string, cell: (row: Row) => string | undefined): SheetColumn<Row> {
  return { shown: { title, cell }, saved: [{ title, cell }] };
}

export function number<Row>(
  title: string,
  value: (row: Row) => number | undefined,
  words: (value: number) => string,
): SheetColumn<Row> {
  const cell = (row: Row): string | undefined => {
    const own = value(row);
    return own === undefined ? undefined : words(own);
  };
  return { shown: { title, cell, numeric: true }, saved: [{ title, cell: value }] };
}

export function count<Row>(title: string, value: (row: Row) => number): SheetColumn<Row> {
  return number(title, value, grouped);
}

export function share<Row>(title: string, value: (row: Row) => number | undefined): SheetColumn<Row> {
  return number(title, value, percent);
}

export function figure<Row>(
  title: string,
  value: (row: Row) => number | undefined,
  decimals: number = 3,
): SheetColumn<Row> {
  return number(title, value, (own) => own.toFixed(decimals));
}

/** `of` tells its two ends from those of a row's other intervals. */
export function interval<Row>(
  of: string,
  ends: (row: Row) => readonly [number, number] | undefined,
  words: (ends: readonly [number, number]) => string = rangeInWords,
): SheetColumn<Row> {
  return {
    shown: { title: "95% interval", numeric: true, cell: (row) => ends(row) && words(ends(row)!) },
    saved: ["low", "high"].map((end, at) => ({ title: `${of} ${end}`, cell: (row) => ends(row)?.[at] })),
  };
}

interface Measured {
  readonly accuracy: number;
  readonly interval: readonly [number, number];
}

export function accuracy<Row>(
  scores: (row: Row) => Measured,
  title: string = "Accuracy",
): SheetColumn<Row>[] {
  return [share(title, (row) => scores(row).accuracy), interval(title, (row) => scores(row).interval)];
}

/** A difference of shares, in percentage points. */
export function points(difference: number): string {
  return `${difference > 0 ? "+" : ""}${(100 * difference).toFixed(1)}`;
}

export function pointsRange([low, high]: readonly [number, number]): string {
  return `${points(low)} to ${points(high)}`;
}

export const ACCURACY_FIELDS: readonly SheetColumn<Measured>[] = accuracy((row) => row);

export const PART_FIELDS: readonly SheetColumn<PartScores>[] = [
  ...ACCURACY_FIELDS,
  share("Chance", (row) => row.chance),
  count("Tested", (row) => row.tested),
];

export const MACRO_FIELDS: readonly SheetColumn<ClosedSetScores>[] = [
  share("Precision", (row) => row.macroPrecision),
  share("Recall", (row) => row.macroRecall),
  share("F1", (row) => row.macroF1),
];

export const COLUMN_FIELDS: readonly SheetColumn<Column>[] = [
  text("Column", (row) => row.name),
  text("Category", (row) => row.category),
];
