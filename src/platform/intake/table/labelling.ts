import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../../core/errors.ts";
import { withIsoTimes } from "../dates.ts";
import { requireUtf8 } from "../encoding.ts";
import { type FoundItem, type FoundTable, skip } from "../finding.ts";
import type { Purpose } from "../layouts/layout.ts";
import { rowPath } from "./matching.ts";
import type { Row } from "./rows.ts";

export interface MatchedTable {
  readonly table: FoundTable;
  readonly rows: readonly Row[];
  /** The finding that each row names. */
  readonly matches: readonly (FoundItem | undefined)[];
}

/** Gives each file the labels of its row. A row that labels no file becomes a finding of its own. */
export function applyTable(
  { table, rows, matches }: MatchedTable,
  findings: readonly FoundItem[],
  { needsAuthors, dateOrder }: Purpose,
): FoundItem[] {
  const rowByPath = new Map<string, Row>();
  const strayRows: FoundItem[] = [];
  for (const [index, row] of rows.entries()) {
    // A name with an accent is often in the path too, and its row then matches no file.
    if (!row.objection) requireUtf8(row.labels.author ?? "", `${table.path}:${row.line}`);
    const found = matches[index];
    const earlier = found && rowByPath.get(found.path);
    if (found && !earlier) {
      rowByPath.set(found.path, row);
      continue;
    }
    if (earlier && !isDeepStrictEqual([earlier.labels, earlier.objection], [row.labels, row.objection])) {
      throw new InputError(
        `${table.path} is ambiguous: lines ${earlier.line} and ${row.line} label "${row.file}" differently.\n` +
          "Keep one row for each file.",
      );
    }
    const place = { path: `${table.path}:${row.line}`, segments: table.segments };
    strayRows.push(skip(place, earlier ? `repeats line ${earlier.line}` : unmatchedReason(row, table)));
  }

  const name = basename(table.path);
  const labelled = findings.flatMap((found): FoundItem[] => {
    if (found === table) return [skip(table, "the table that labels the other files"), ...strayRows];
    if (found.kind !== "file") return [found];
    const row = rowByPath.get(found.path);
    if (row === undefined)
      return [needsAuthors ? skip(found, `has no author; add a row for it to ${name}`) : found];
    if (row.objection) return [skip(found, `line ${row.line} of ${name} ${row.objection}`)];
    if (needsAuthors && row.labels.author === undefined) {
      return [skip(found, `has no author; fill it in on line ${row.line} of ${name}`)];
    }
    return [{ ...found, labels: row.labels }];
  });
  return withIsoTimes(labelled, ({ path }) => `${table.path}:${rowByPath.get(path)?.line}`, dateOrder);
}

export function unmatchedReason(row: Row, table: FoundTable): string {
  if (row.file === "") return "names no file";
  const file = JSON.stringify(row.file.slice(0, 200));
  if (rowPath(row, table) === undefined) return `${file} is outside the table's folder; move it in`;
  if (row.file.includes("\uFFFD")) return `${file} was not found; save the table as UTF-8`;
  return `${file} is not among the files read beside the table`;
}
