import type { FoundTable, Labels } from "../finding.ts";
import { type ColumnRole, type Columns, findColumns, hasColumn } from "./columns.ts";
import { type Header, linesBelow, possibleHeaders, type TableLine } from "./lines.ts";

export interface Row {
  readonly line: number;
  /** The file that it labels, as written. */
  readonly file: string;
  readonly labels: Labels;
  /** Why the file is not to be used. */
  readonly objection?: string;
}

export const IGNORED: string = "marks it as ignored";

/** Returns undefined unless a header names a file column and, if one is needed, an author column. */
export function readRows(table: FoundTable, needsAuthors: boolean): Row[] | undefined {
  const headers = possibleHeaders(table.text);
  const having = (...roles: ColumnRole[]): Header | undefined =>
    headers.find(({ cells }) => roles.every((role) => hasColumn(cells, role, table.path)));
  const header = having("file", "author") ?? (needsAuthors ? undefined : having("file"));
  if (header === undefined) return undefined;
  const columns = findColumns(header.cells, table.path);
  return linesBelow(header, table).map((line) => toRow(line, header.cells, columns));
}

function toRow({ number, cells }: TableLine, header: readonly string[], columns: Columns): Row {
  const cell = (role: ColumnRole): string | undefined => cells[columns[role] ?? -1] || undefined;
  const taken = Object.values(columns);
  const attributes = Object.fromEntries(
    header.flatMap((name, column) =>
      name && cells[column] && !taken.includes(column) ? [[name, cells[column]]] : [],
    ),
  );
  const labels = {
    author: cell("author"),
    language: cell("language"),
    task: cell("task"),
    time: cell("time"),
  };
  const row = { line: number, file: cell("file") ?? "", labels: { ...labels, attributes } };
  if (cells.slice(header.length).some((extra) => extra !== "")) {
    return { ...row, objection: "has more cells than the header; quote any cell that holds the separator" };
  }
  return /^(true|yes|y|1|x)$/i.test(cell("ignored") ?? "") ? { ...row, objection: IGNORED } : row;
}
