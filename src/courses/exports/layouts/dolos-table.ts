import { InputError } from "../../../core/errors.ts";
import { withIsoTimes } from "../../../platform/intake/dates.ts";
import { requireUtf8 } from "../../../platform/intake/encoding.ts";
import { type FoundItem, type FoundSource, type FoundTable, skip } from "../../../platform/intake/finding.ts";
import type { DateOrder } from "../../../platform/intake/options.ts";
import { missingColumns } from "../../../platform/intake/table/given.ts";
import { unmatchedReason } from "../../../platform/intake/table/labelling.ts";
import { matchRows, rowPath } from "../../../platform/intake/table/matching.ts";
import { IGNORED, type Row, readRows } from "../../../platform/intake/table/rows.ts";
import type { ExportContents } from "../hand-in.ts";
import { foldersOf, type Listed, namesakeWarning, toHandIns } from "./dolos-students.ts";

const NAMELESS: string = "info.csv gives no full_name, so students are named after their folders or files.";

export function readByTable(
  table: FoundTable,
  findings: readonly FoundItem[],
  dateOrder?: DateOrder,
): ExportContents {
  const rows = readRows(table, false);
  if (rows === undefined) throw missingColumns(table, { needsAuthors: true });
  if (rows.length === 0)
    throw new InputError(`${table.path} lists no files.\nGive it a row for each, below the header.`);
  const matches = matchRows(table, rows, findings);
  const times = timesOf(rows, table, dateOrder);
  const listed = new Map<FoundItem, Listed>();
  const inside = contentsByFolder(findings, table.segments.length - 1);
  for (const [index, row] of rows.entries()) {
    const place = { path: `${table.path}:${row.line}`, segments: table.segments };
    requireUtf8(row.labels.author ?? "", place.path);
    const reason =
      row.objection && row.objection !== IGNORED
        ? `line ${row.line} of info.csv ${row.objection}`
        : undefined;
    const named = matches[index] ? [matches[index]] : inside.get(rowPath(row, table)?.replace(/\/$/, ""));
    for (const found of named ?? [skip(place, unmatchedReason(row, table))]) {
      refuseRival(listed.get(found)?.row, row, table);
      const segments = named ? found.segments.slice(table.segments.length - 1) : row.file.split(/[/\\]/);
      listed.set(found, { found, segments, reason, row, time: times[index] });
    }
  }
  const all = [...listed.values()];
  const hasNames = rows.some(({ labels }) => labels.author !== undefined);
  const work = all.filter(
    ({ row }) => row.objection !== IGNORED && (!hasNames || row.labels.author !== undefined),
  );
  const handIns = toHandIns(work);
  return {
    handIns,
    warning: hasNames ? namesakeWarning(handIns) : NAMELESS,
    starter: all.filter(({ row }) => row.objection === IGNORED),
    own: [table],
  };
}

/** A row can name a folder or an archive. */
function contentsByFolder(
  findings: readonly FoundItem[],
  depth: number,
): Map<string | undefined, FoundItem[]> {
  const contents = new Map<string | undefined, FoundItem[]>();
  for (const found of findings) {
    for (const folder of foldersOf(found.segments.slice(depth))) {
      if (!contents.has(folder)) contents.set(folder, []);
      contents.get(folder)!.push(found);
    }
  }
  return contents;
}

function refuseRival(earlier: Row | undefined, row: Row, { path }: FoundTable): void {
  if (!earlier || (earlier.labels.author === row.labels.author && earlier.objection === row.objection))
    return;
  throw new InputError(
    `${path} is ambiguous: lines ${earlier.line} and ${row.line} label "${row.file}" differently.\nKeep one row for each file.`,
  );
}

function timesOf(rows: readonly Row[], { path }: FoundTable, dateOrder?: DateOrder): (string | undefined)[] {
  const stated = rows.map(
    ({ line, labels }): FoundSource => ({
      kind: "record",
      path: `${path}:${line}`,
      segments: [],
      source: "",
      labels,
    }),
  );
  const dated = withIsoTimes(stated, (found) => found.path, dateOrder);
  return dated.map((found) => ("labels" in found ? found.labels.time : undefined));
}
