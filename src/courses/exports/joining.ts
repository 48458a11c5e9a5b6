// Several exports can be one assignment: each section has a download of its own, and so may late work.

import { resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { indicesByValue, pick } from "../../core/lists.ts";
import type { Export, Person } from "./hand-in.ts";

/** One export, or several that are known to be one assignment. */
export interface Batch {
  /** The positions of its exports. A later one may replace files of an earlier one. */
  readonly exports: readonly number[];
  readonly name: string;
  readonly layout: string;
  readonly students: ReadonlySet<string>;
}

/** A few students change section, and a few names match by chance. */
const FEW: number = 0.2;
const LATE: RegExp = /(?<![a-z])(late|resub|extension)/i;

export function shareHardlyAnyone(first: ReadonlySet<string>, second: ReadonlySet<string>): boolean {
  const shared = [...first].filter((student) => second.has(student)).length;
  return shared < FEW * Math.min(first.size, second.size);
}

export function joined(batches: readonly Batch[]): Batch {
  return {
    ...batches[0]!,
    exports: batches.flatMap(({ exports }) => exports),
    students: new Set(batches.flatMap(({ students }) => [...students])),
  };
}

/** The batches of each set of students. */
function sectionsOf(batches: readonly Batch[]): Batch[][] {
  let sections: Batch[][] = [];
  for (const batch of batches) {
    const met = sections.filter((section) => !shareHardlyAnyone(joined(section).students, batch.students));
    const merged = [...met.flat(), batch].sort((a, b) => a.exports[0]! - b.exports[0]!);
    sections = [...sections.filter((section) => !met.includes(section)), merged];
  }
  return sections.sort((a, b) => a[0]!.exports[0]! - b[0]!.exports[0]!);
}

/** As `lab3-late` is to `lab3`. A full class under a longer name may have had another task. */
function isLateWork(late: Batch, main: Batch): boolean {
  const ending = late.name.startsWith(main.name) ? late.name.slice(main.name.length) : "";
  return /^\D+$/.test(ending) && (LATE.test(ending) || 2 * late.students.size < main.students.size);
}

function withLateWork(batches: readonly Batch[]): Batch[] {
  const mainOf = (late: Batch): Batch => {
    const main = batches.find((other) => isLateWork(late, other));
    return main ? mainOf(main) : late;
  };
  const mains = batches.map(mainOf);
  return batches
    .filter((batch, index) => mains[index] === batch)
    .map((main) =>
      joined([main, ...batches.filter((late, index) => late !== main && mains[index] === main)]),
    );
}

/** In one class, two exports in a row that share no students are two parts of one assignment. */
function withNeighboursJoined(section: readonly Batch[]): Batch[] {
  const assignments: Batch[] = [];
  for (const batch of section) {
    const isPart = assignments.length > 0 && shareHardlyAnyone(assignments.at(-1)!.students, batch.students);
    assignments.push(isPart ? joined([assignments.pop()!, batch]) : batch);
  }
  return assignments;
}

/** Joins the batches that can only be one assignment. The first of one section goes with the first of another. */
function toAssignments(batches: readonly Batch[]): Batch[] {
  const sections = sectionsOf(withLateWork(batches)).map(withNeighboursJoined);
  // A batch whose students appear nowhere else, or in another system, more likely has their names in another form.
  const matchable = sections.filter((section) => section.length > 1);
  const systems = indicesByValue(matchable.map((section) => section[0]!.layout));
  return [
    ...sections.filter((section) => section.length === 1).flat(),
    ...[...systems.values()].flatMap((indices) => sideBySide(pick(matchable, indices))),
  ].sort((a, b) => a.exports[0]! - b.exports[0]!);
}

function sideBySide(sections: readonly (readonly Batch[])[]): Batch[] {
  if (sections.some(({ length }) => length !== sections[0]!.length)) {
    throw new InputError([
      "The exports hold separate sets of students, with different numbers of assignments:",
      ...sections.map((section) => `  ${section.map(({ name }) => name).join(", ")}`),
      "Put the exports of each assignment next to each other, and name each one after the first with --join.",
    ]);
  }
  return sections[0]!.map((_, position) => joined(sections.map((section) => section[position]!)));
}

export interface Joining {
  /** One for each assignment. */
  readonly batches: readonly Batch[];
  /** Why the work under a student's name may be two people's. */
  readonly doubts: ReadonlyMap<string, string>;
  /** What was joined without being asked. */
  readonly notes: readonly string[];
}

function asStated(singles: readonly Batch[], paths: readonly string[], join: readonly string[]): Batch[] {
  const positions = join.map((path) => {
    const position = paths.findIndex((each) => resolve(each) === resolve(path));
    if (position > 0) return position;
    throw new InputError([
      `--join ${path}: ${position === 0 ? "no export comes before it" : "it is not among the exports"}.`,
      "List it right after the other export of its assignment, and name it again with --join.",
    ]);
  });
  const batches: Batch[] = [];
  for (const [position, single] of singles.entries())
    batches.push(positions.includes(position) ? joined([batches.pop()!, single]) : single);
  return batches;
}

/** Sections share no students, so a name in two of them, with no id to go by, may be two people's. */
function namesakesIn(
  exports: readonly Export[],
  sections: readonly Batch[],
  studentOf: (person: Person) => string,
): string[] {
  if (
    sections.length < 2 ||
    sections.slice(1).some(({ students }) => !shareHardlyAnyone(students, sections[0]!.students))
  )
    return [];
  const mentions = exports.flatMap(({ handIns }, position) =>
    handIns.flatMap(({ people }) =>
      people.filter(({ id, email }) => !id && !email).map((person) => ({ person, position })),
    ),
  );
  // Moodle gives one person one number throughout an assignment.
  const markOf = ({ person: { key }, position }: (typeof mentions)[number]): string =>
    /^\d+$/.test(key) ? key : `:${position}`;
  return [...indicesByValue(mentions.map(({ person }) => studentOf(person)))]
    .filter(([, indices]) => new Set(pick(mentions, indices).map(markOf)).size > 1)
    .map(([student]) => student);
}

/** Sorts exports into assignments. Each of `join` belongs with the export before it. */
export function joinExports(
  exports: readonly Export[],
  names: readonly string[],
  studentOf: (person: Person) => string,
  join: readonly string[],
): Joining {
  const singles = exports.map(({ layout, handIns }, position): Batch => {
    const students = new Set(handIns.flatMap(({ people }) => people.map(studentOf)));
    return { exports: [position], name: names[position]!, layout, students };
  });
  const stated = asStated(
    singles,
    exports.map(({ path }) => path),
    join,
  );
  const batches = toAssignments(stated);
  const doubts = new Map<string, string>();
  const notes: string[] = [];
  for (const { exports: positions, name } of batches) {
    for (const student of namesakesIn(pick(exports, positions), pick(singles, positions), studentOf))
      doubts.set(
        student,
        `two sections of ${name} have a student of this name, and the exports do not tell them apart`,
      );
    if (stated.some((batch) => String(batch.exports) === String(positions))) continue;
    notes.push(
      `${pick(names, positions).join(" and ")} are read as one assignment, as sections or late work are.`,
    );
  }
  return { batches, doubts, notes };
}
