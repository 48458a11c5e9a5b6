import { InputError } from "../../../core/errors.ts";
import type { FoundItem, FoundTable } from "../finding.ts";
import type { Purpose } from "../layouts/layout.ts";
import type { EntryFilter } from "../tree/folder.ts";
import { applyTable } from "./labelling.ts";
import { matchRows, selectListed } from "./matching.ts";
import { readRows } from "./rows.ts";

/**
 * Reads the files that a table names, where the table itself is the path given. Returns undefined if it lacks the
 * columns.
 */
export async function readGivenTable(
  table: FoundTable,
  purpose: Purpose,
  walkBeside: (selects: EntryFilter) => Promise<FoundItem[]>,
): Promise<FoundItem[] | undefined> {
  const rows = readRows(table, purpose.needsAuthors);
  if (rows === undefined) return undefined;
  const beside = await walkBeside(selectListed(table, rows));
  const matches = matchRows(table, rows, beside);
  // The rest of the table's folder was only searched, and is no part of the corpus.
  const named = new Set(matches);
  const findings = [table, ...beside.filter((found) => named.has(found) && found.path !== table.path)];
  return applyTable({ table, rows, matches }, findings, purpose);
}

export function missingColumns({ path, text }: FoundTable, { needsAuthors }: Purpose): InputError {
  const firstLine = JSON.stringify(text.trimStart().split("\n", 1)[0]!.slice(0, 80));
  return new InputError(
    `${path} has no header with a file column${needsAuthors ? " and an author column" : ""}; it starts with ` +
      `${firstLine}.\nHead the columns "file" and "author", separated by a comma, semicolon or tab.`,
  );
}
