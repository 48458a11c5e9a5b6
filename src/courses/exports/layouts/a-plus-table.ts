import { indicesByValue, pick } from "../../../core/lists.ts";
import { dateReadings } from "../../../platform/intake/date-spellings.ts";
import type { FoundTable } from "../../../platform/intake/finding.ts";
import type { DateOrder } from "../../../platform/intake/options.ts";
import { headingKey } from "../../../platform/intake/table/columns.ts";
import { linesBelow, possibleHeaders } from "../../../platform/intake/table/lines.ts";
import type { ExportContents, HandIn, Person } from "../hand-in.ts";
import { isContainer, partsUnder } from "../levels.ts";
import type { Match } from "./layout.ts";

type Row = Readonly<Record<string, string | undefined>>;

/** A+ writes this for everyone who has no student id. */
const NO_ID: string = "None";

/** Returns undefined if the table is not the one that A+ writes. */
function rowsByFile(table: FoundTable): Map<string | undefined, Row> | undefined {
  const header = possibleHeaders(table.text).find(({ cells }) =>
    cells.map(headingKey).includes("originalname"),
  );
  if (header === undefined) return undefined;
  const rows = linesBelow(header, table).map(
    ({ cells }): Row =>
      Object.fromEntries(
        header.cells.map((heading, column) => [headingKey(heading), cells[column] || undefined]),
      ),
  );
  return new Map(rows.map((row) => [row.filename, row]));
}

/** A group's ids are sorted and its names are not, so only a student who is alone gets a name. */
function peopleOf(ids: string, row: Row | undefined): Person[] {
  const members = ids.split("+");
  const name = members.length === 1 ? row?.submittername : undefined;
  const known = members.filter((id) => id !== NO_ID);
  if (known.length > 0) return known.map((id) => ({ name: name ?? id, key: id, id }));
  const names = row?.submittername?.split(";").map((each) => each.trim()) ?? [NO_ID];
  return names.map((each) => ({ name: each, key: each }));
}

export function readByTable(
  table: FoundTable,
  matches: readonly Match[],
  dateOrder: DateOrder = "day-first",
): ExportContents | undefined {
  const rows = rowsByFile(table);
  if (rows === undefined) return undefined;
  const realNames = new Map<string, string>();
  for (const { name, parts } of matches) {
    const original = rows.get(name)?.originalname;
    if (original && parts[0]!.segments.length === 0) realNames.set(parts[0]!.found.path, original);
  }
  const inOrder = matches.toSorted((a, b) => Number(a.fields.attempt) - Number(b.fields.attempt));
  const attemptOf = ({ name, fields }: Match): string =>
    [fields.ids, fields.attempt, fields.ids!.includes(NO_ID) ? rows.get(name)?.submittername : ""].join("/");
  const handIns = [...indicesByValue(inOrder.map(attemptOf)).values()].map((indices): HandIn => {
    const files = pick(inOrder, indices);
    const row = rows.get(files[0]!.name);
    const ids = files[0]!.fields.ids!;
    return {
      people: peopleOf(ids, row),
      // Without a name for the group, a member whose partners have no ids would seem to have worked alone.
      group: ids.includes("+") && ids.split("+").includes(NO_ID) ? ids : undefined,
      time: row?.createdat && dateReadings(row.createdat)[dateOrder],
      parts: files.flatMap((file) => (isContainer(file) ? file.parts : partsUnder(file.name, file))),
    };
  });
  return { handIns, own: [table], realNames };
}
