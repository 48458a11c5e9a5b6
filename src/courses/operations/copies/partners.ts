import { InputError } from "../../../core/errors.ts";
import { indicesByValue, pick, sum } from "../../../core/lists.ts";
import { someOf } from "../../../core/wording.ts";
import { requireUtf8 } from "../../../platform/intake/encoding.ts";
import { linesBelow, type TableLine } from "../../../platform/intake/table/lines.ts";
import type { Run } from "../../../platform/operation/run.ts";
import type { Student } from "../../course.ts";
import { readTableFile } from "../../exports/students/roster.ts";
import { folded, runTogether, wordsOf } from "../../exports/students/spelling.ts";

export interface Partners {
  /** The students of each team. */
  readonly teams: readonly (readonly string[])[];
  readonly warnings: readonly string[];
}

const DELIMITERS: readonly string[] = [",", ";", "\t", "|"];
const BETWEEN_MEMBERS: RegExp = /[,;&+/\n]| and /;
const TEAM_HEADING: RegExp = /^(team|group|pair)[ _-]?(name|number|no|id)?$/i;
/** Students who work alone are no team. */
const NO_TEAM: RegExp =
  /^([-–—?]*|none|n\/?a|null|solo|alone|individual|tbd|unassigned|no (team|group|partner))$/i;

/** Finds the one student who is known by a name, login, address or number, however it is spelled. */
function studentFinder(students: readonly Student[]): (cell: string) => string | undefined {
  const owners = new Map<string, Set<string>>();
  for (const { name, aliases } of students) {
    for (const spelling of [name, ...aliases].flatMap((alias) => [folded(alias), ...runTogether(alias)]))
      owners.set(spelling, (owners.get(spelling) ?? new Set()).add(name));
  }
  return (cell) => {
    const spellings = [folded(cell), wordsOf(cell.replace(/@.*/, "")).join(""), ...runTogether(cell)];
    const [student, rival] = spellings.map((spelling) => owners.get(spelling)).find(Boolean) ?? [];
    return rival === undefined ? student : undefined;
  };
}

interface Row extends TableLine {
  /** The students whom its cells name. */
  readonly known: readonly string[];
  /** Its other cells that are not empty. */
  readonly other: readonly string[];
}

/** The rows as the delimiter that finds the most students cuts them. */
function rowsOf(path: string, text: string, students: readonly Student[]): Row[] {
  const find = studentFinder(students);
  const toRow = (line: TableLine): Row => {
    const parts = line.cells.flatMap((cell) => {
      const members = cell.split(BETWEEN_MEMBERS).map((part) => part.trim());
      return !find(cell) && members.filter(find).length > 1 ? members : cell;
    });
    const filled = parts.filter((cell) => cell !== "");
    return {
      ...line,
      known: [...new Set(filled.flatMap((cell) => find(cell) ?? []))],
      other: filled.filter((cell) => !find(cell)),
    };
  };
  const readings = DELIMITERS.filter((delimiter) => delimiter === "," || text.includes(delimiter)).map(
    (delimiter) => linesBelow({ number: 0, cells: [], delimiter }, { path, text }).map(toRow),
  );
  // Of two delimiters that find as many, the right one gives more cells.
  const total = (rows: Row[], part: "known" | "cells"): number => sum(rows.map((row) => row[part].length));
  return readings.sort(
    (a, b) => total(b, "known") - total(a, "known") || total(b, "cells") - total(a, "cells"),
  )[0]!;
}

/** Where each row names one student, gives a row's team, if it has one. */
function teamReader(heading: readonly Row[]): (row: Row) => string | undefined {
  const columns = heading.map(({ cells }) => cells.findIndex((cell) => TEAM_HEADING.test(cell)));
  const column = columns.findLast((each) => each >= 0);
  return ({ cells, other }) => {
    const team = column === undefined ? (other.length === 1 ? other[0] : undefined) : cells[column];
    return team === undefined || NO_TEAM.test(team) ? undefined : folded(team);
  };
}

/** Reads a table with a row for each team, or with a row for each student beside the name of their team. */
export async function readPartners(path: string, students: readonly Student[]): Promise<Partners> {
  const all = rowsOf(path, await readTableFile(path, "the partners"), students);
  const rows = all.filter(({ known }) => known.length > 0);
  for (const { number, other } of rows) for (const cell of other) requireUtf8(cell, `${path}:${number}`);

  const isRowEachTeam = rows.some(({ known }) => known.length > 1);
  const teamOf = teamReader(all.slice(0, all.indexOf(rows[0]!)));
  const placed = isRowEachTeam ? rows : rows.filter((row) => teamOf(row) !== undefined);
  const keys = placed.map((row) => (isRowEachTeam ? row.number : teamOf(row)));
  const teams = [...indicesByValue(keys).values()].map((positions) => pick(placed, positions));
  const members = teams.map((team) => team.flatMap(({ known }) => known));
  if (members.every(({ length }) => length < 2)) {
    throw new InputError([
      `${path} names no two students of the class as partners.`,
      "Give each team a row with its members' names or logins, or each student a row with their name and their team's.",
    ]);
  }
  // A misspelt member is flagged against their partners, so a stranger in a column of students is pointed out.
  const find = studentFinder(students);
  const columns = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (find(cell) ? at : []))));
  const doubtful = all
    .slice(all.indexOf(rows[0]!))
    .filter(({ cells, other }) =>
      cells.some((cell, at) => columns.has(at) && other.includes(cell) && !NO_TEAM.test(cell)),
    );
  const alone = teams.filter((_, index) => members[index]!.length < 2).map(([row]) => row!);
  const lines = (some: readonly Row[]): string => someOf(some.map(({ number }) => String(number)));
  const unexplained = alone.filter((row) => !doubtful.includes(row));
  return {
    teams: members,
    warnings: [
      ...(doubtful.length > 0
        ? [
            `${path}: line ${lines(doubtful)} names someone who is no single student of the class. Their partners may be flagged.`,
          ]
        : []),
      ...(unexplained.length > 0
        ? [`${path}: only one student of the class is named in the team on line ${lines(unexplained)}.`]
        : []),
    ],
  };
}

/** Reads "Ana Wren,Bo Heron". A slip would get honest partners flagged, so an unknown name is refused. */
function findTeams(teams: readonly string[], students: readonly Student[]): string[][] {
  const find = teams.length > 0 ? studentFinder(students) : undefined;
  return teams.map((team) =>
    team.split(",").map((name) => {
      const student = find!(name);
      if (student !== undefined) return student;
      throw new InputError([
        `--team ${team}: no single student is known as "${name.trim()}".`,
        "Give names or logins as the results show them, joined by commas.",
      ]);
    }),
  );
}

/** The teams of --partners and --team together. */
export async function readTeams(
  { partners, team }: { readonly partners?: string; readonly team: readonly string[] },
  students: readonly Student[],
  run: Run,
): Promise<(readonly string[])[]> {
  const listed = partners === undefined ? undefined : await readPartners(partners, students);
  for (const warning of listed?.warnings ?? []) run.warn(warning);
  return [...(listed?.teams ?? []), ...findTeams(team, students)];
}
