/** Text that another program will read is `verbatim`, so that it keeps its tabs and line ends. */
export type Line = string | { readonly verbatim: string };

/** A name that comes from a user's file must not be able to move the cursor, forge a line or reverse the text. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

/** Rows as lines of aligned columns. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    // The last cell of a row does not set its column's width.
    for (const [column, cell] of row.slice(0, -1).entries())
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** A table of rows, under a line of titles. */
export function tabulate<Row>(
  rows: readonly Row[],
  columns: readonly { readonly title: string; readonly cell: (row: Row) => string }[],
): string[] {
  return table([
    columns.map(({ title }) => title),
    ...rows.map((row) => columns.map(({ cell }) => cell(row))),
  ]);
}

/** A paragraph as lines that fit a terminal. */
export function wrapped(paragraph: string): string[] {
  return paragraph.match(/\S.{0,98}(?=\s|$)|\S+/g) ?? [];
}

export function indented(lines: readonly string[], by: number = 2): string[] {
  return lines.map((line) => line && " ".repeat(by) + line);
}
