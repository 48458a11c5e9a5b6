import { basename, dirname, isAbsolute, posix, relative } from "node:path";
import { InputError } from "../../../core/errors.ts";
import type { FoundItem, FoundTable } from "../finding.ts";
import type { EntryFilter } from "../tree/folder.ts";
import { withoutFormatEnding } from "../tree/format.ts";
import type { Row } from "./rows.ts";

/** The row's file relative to the table's folder, or undefined if it lies outside. */
export function rowPath({ file }: Row, table: FoundTable): string | undefined {
  const written = isAbsolute(file) ? relative(dirname(table.path), file) : file;
  const path = posix.normalize(written.replaceAll("\\", "/")).normalize("NFC");
  return /^(\.\.(\/|$)|\/|[a-z]:\/)/i.test(path) ? undefined : path;
}

/** Keeps a walk of the table's folder to the files that its rows could mean. */
export function selectListed(table: FoundTable, rows: readonly Row[]): EntryFilter {
  const listed = new Set<string>();
  for (const row of rows) {
    const segments = rowPath(row, table)?.toLowerCase().split("/") ?? [];
    for (let end = 1; end <= segments.length; end++) listed.add(segments.slice(0, end).join("/"));
  }
  const isListed = (segments: readonly string[]): boolean => listed.has(joined(segments).toLowerCase());
  return (segments, isFolder) =>
    (isFolder && segments.length === 1) || isListed(segments) || isListed(segments.slice(1));
}

/** The finding that each row names. Paths start at the table's folder, or at one folder beside the table. */
export function matchRows(
  table: FoundTable,
  rows: readonly Row[],
  findings: readonly FoundItem[],
): (FoundItem | undefined)[] {
  const depth = Math.max(table.segments.length - 1, 0);
  const folder = joined(table.segments.slice(0, depth));
  const beside = findings.filter(
    (found) =>
      found.kind !== "record" && found !== table && joined(found.segments.slice(0, depth)) === folder,
  );
  const paths = rows.map((row) => rowPath(row, table));
  const base = chooseBase(table, paths, beside, depth);
  const exact = new Map<string, FoundItem>();
  const caseless = new Map<string, FoundItem | undefined>();
  for (const found of beside) {
    const path = joined(found.segments.slice(depth));
    exact.set(path, found);
    // Tables made on Windows and macOS get the case wrong unnoticed.
    caseless.set(path.toLowerCase(), caseless.has(path.toLowerCase()) ? undefined : found);
  }
  return paths.map((path) =>
    path === undefined ? undefined : (exact.get(base + path) ?? caseless.get((base + path).toLowerCase())),
  );
}

function chooseBase(
  table: FoundTable,
  paths: readonly (string | undefined)[],
  beside: readonly FoundItem[],
  depth: number,
): string {
  const listed = new Set(paths.map((path) => path?.toLowerCase()));
  const hits = new Map<string, number>();
  for (const { segments } of beside) {
    for (const start of [depth, depth + 1]) {
      if (!listed.has(joined(segments.slice(start)).toLowerCase())) continue;
      const base = start === depth ? "" : `${joined(segments.slice(depth, start))}/`;
      hits.set(base, (hits.get(base) ?? 0) + 1);
    }
  }
  const most = [...hits.values()].reduce((a, b) => Math.max(a, b), 0);
  const namesake = `${withoutFormatEnding(basename(table.path)).normalize("NFC")}/`;
  // A folder that is plainly meant is kept even if some of its files are missing and a neighbour has them all.
  const meant = ["", namesake].find((base) => 2 * (hits.get(base) ?? 0) > most);
  if (meant !== undefined) return meant;
  const [best = "", rival] = [...hits.keys()].filter((base) => hits.get(base) === most);
  if (rival === undefined) return best;
  throw new InputError(
    `${table.path} is ambiguous: the files that it names are in both "${best}" and "${rival}".\n` +
      "Put the folder in the file column, or name the table after the folder.",
  );
}

function joined(segments: readonly string[]): string {
  return segments.join("/").normalize("NFC");
}
