import { stringify } from "csv-stringify/browser/esm/sync";

export interface CsvColumn<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string | number | undefined;
}

/** Where the list separator is a semicolon, a spreadsheet starts a new cell in the middle of ours. */
const HIDDEN_FORMULA = /(^ |[;\t\r\n])(?=[ "]*[=+\-@])/g;

/** One row that is safe to open in a spreadsheet, without its line end. */
export function csvLine(cells: readonly (string | number | undefined)[]): string {
  return stringify([[...cells]], {
    eof: false,
    quoted_string: true,
    escape_formulas: true,
    cast: { string: (text) => text.replace(HIDDEN_FORMULA, "$1'") },
  });
}

/** Without the byte-order mark, Excel garbles accents. */
export function csv<Row>(rows: readonly Row[], columns: readonly CsvColumn<Row>[]): string {
  const lines = [
    columns.map(({ title }) => title),
    ...rows.map((row) => columns.map(({ cell }) => cell(row))),
  ];
  return `\uFEFF${lines.map((cells) => `${csvLine(cells)}\r\n`).join("")}`;
}

/** A cell's text as it was before `csv` made it safe. */
export function unescapeCell(cell: string): string {
  return cell.replace(/(^ ?|[;\t\r\n])'(?=[ "]*[=+\-@])/g, "$1");
}
