import { indicesByValue, pick } from "../../core/lists.ts";
import { instantOf } from "../../core/time.ts";
import type { HandIn, Part, Person } from "./hand-in.ts";

export interface Attempt {
  /** Everyone who handed it in. */
  readonly members: readonly string[];
  /** Those of them for whom it is the last. */
  readonly students: readonly string[];
  readonly time?: string;
  readonly group?: string;
  /** With the files of earlier attempts that it adds to. */
  readonly parts: readonly Part[];
}

/** A file with fewer lines is a placeholder, and any later attempt replaces it. */
const FEWEST_LINES: number = 3;

function linesOf({ found }: Part): string[] {
  const lines = found.kind === "file" ? found.source.split("\n").map((line) => line.trim()) : [];
  return lines.filter((line) => /\w/.test(line));
}

/** The lines that most people have. They are starter code, and do not show that one file repeats another. */
function commonLines(byStudent: readonly (readonly HandIn[])[]): Set<string> {
  const holders = new Map<string, number>();
  for (const handIns of byStudent) {
    for (const line of new Set(handIns.flatMap(({ parts }) => parts.flatMap(linesOf))))
      holders.set(line, (holders.get(line) ?? 0) + 1);
  }
  return new Set(
    [...holders.keys()].filter((line) => holders.get(line)! > Math.max(1, byStudent.length / 2)),
  );
}

/** The earlier files that the later ones repeat neither by name nor by content. */
function notRepeated(earlier: readonly Part[], later: readonly Part[], common: ReadonlySet<string>): Part[] {
  const nameOf = ({ segments }: Part): string | undefined => segments.at(-1)?.normalize().toLowerCase();
  const names = new Set(later.map(nameOf));
  const laterLines = new Set(later.flatMap(linesOf));
  return earlier.filter((part) => {
    const lines = linesOf(part);
    const own = lines.filter((line) => !common.has(line));
    const isRepeated = 2 * own.filter((line) => laterLines.has(line)).length > own.length;
    return (
      !names.has(nameOf(part)) && !isRepeated && (lines.length >= FEWEST_LINES || part.found.kind !== "file")
    );
  });
}

/** Of attempts with the same time or none, the one that is listed last is the later. */
export function lastAttempts(handIns: readonly HandIn[], studentOf: (person: Person) => string): Attempt[] {
  const membersOf = ({ people }: HandIn): string[] => [...new Set(people.map(studentOf))];
  const entries = handIns.flatMap((handIn) => membersOf(handIn).map((student) => ({ student, handIn })));
  const histories = new Map(
    [...indicesByValue(entries.map(({ student }) => student))].map(([student, indices]) => {
      const own = pick(entries, indices).map(({ handIn }) => handIn);
      const areDated = own.every(({ time }) => time !== undefined);
      return [student, areDated ? own.sort((a, b) => instantOf(a.time) - instantOf(b.time)) : own];
    }),
  );
  const addToEarlier = [...histories.values()].some((own) => own.length > 1 && own.at(-1)!.addsFiles);
  const common = commonLines(addToEarlier ? [...histories.values()] : []);
  return handIns.flatMap((handIn): Attempt[] => {
    const members = membersOf(handIn);
    const students = members.filter((student) => histories.get(student)!.at(-1) === handIn);
    if (students.length === 0) return [];
    const isOwn = ({ people, group }: HandIn): boolean => people.length === 1 && group === undefined;
    const attempts = isOwn(handIn) ? histories.get(students[0]!)!.filter(isOwn) : [handIn];
    const parts = attempts.reduce<readonly Part[]>(
      (earlier, { parts: later, addsFiles }) =>
        addsFiles ? [...notRepeated(earlier, later, common), ...later] : later,
      [],
    );
    return [{ members, students, time: handIn.time, group: handIn.group, parts }];
  });
}
