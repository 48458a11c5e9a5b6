import { InputError } from "../../../core/errors.ts";
import { indicesByValue, pick } from "../../../core/lists.ts";
import { someOf } from "../../../core/wording.ts";
import { requireUtf8 } from "../../../platform/intake/encoding.ts";
import { linesBelow } from "../../../platform/intake/table/lines.ts";
import type { Student } from "../../course.ts";
import { readTableFile } from "../../exports/students/roster.ts";
import { folded, runTogether, wordsOf } from "../../exports/students/spelling.ts";

export interface Partners {
  /** The students of each team. */
  readonly teams: readonly (readonly string[])[];
  readonly warnings: readonly string[];
}

const DELIMITERS: readonly string[] = [",", ";", "\t", "|"];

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

/** Reads a table with a row for each team, or with a row for each student beside the name of their team. */
export async function readPartners(path: string, students: readonly Student[]): Promise<Partners> {
  const text = await readTableFile(path, "the partners");
  const find = studentFinder(students);
  const readings = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map((delimiter) =>
    linesBelow({ number: 0, cells: [], delimiter }, { path, text }).map(({ number, cells }) => {
      const filled = cells.filter((cell) => cell !== "");
      return {
        number,
        known: [...new Set(filled.flatMap((cell) => find(cell) ?? []))],
        other: filled.filter((cell) => !find(cell)),
      };
    }),
  );
  const found = (rows: (typeof readings)[number]): number => rows.flatMap(({ known }) => known).length;
  const rows = (readings.sort((a, b) => found(b) - found(a))[0] ?? []).filter(
    ({ known }) => known.length > 0,
  );
  for (const { number, other } of rows) for (const cell of other) requireUtf8(cell, `${path}:${number}`);

  const isRowEachTeam = rows.some(({ known }) => known.length > 1);
  const byRow = isRowEachTeam
    ? rows.map(({ number }) => number)
    : rows.map(({ other, number }) => (other.length === 1 ? folded(other[0]!) : number));
  const teams = [...indicesByValue<number | string>(byRow).values()].map((positions) =>
    pick(rows, positions),
  );
  const members = teams.map((team) => team.flatMap(({ known }) => known));
  if (members.every(({ length }) => length < 2)) {
    throw new InputError([
      `${path} names no two students of the class as partners.`,
      "Give each team a row with its members' names or logins, or each student a row with their name and their team's.",
    ]);
  }
  const alone = teams.filter((_, index) => members[index]!.length < 2).map(([row]) => String(row!.number));
  return {
    teams: members,
    warnings:
      alone.length > 0
        ? [`${path}: only one student of the class is named in the team on line ${someOf(alone)}.`]
        : [],
  };
}

/** Reads "Ana Wren,Bo Heron". A slip would get honest partners flagged, so an unknown name is refused. */
export function findTeams(teams: readonly string[], students: readonly Student[]): string[][] {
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
