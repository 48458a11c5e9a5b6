// Several exports can be one assignment: each section has a download of its own, and so may late work.

import { resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { indicesByValue, pick } from "../../core/lists.ts";
import { statedTask } from "../assignment-order.ts";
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
const INCIDENTAL_OVERLAP: number = 0.2;
const LATE: RegExp = /(?<![a-z])(late(sub|work|(?![a-z]))|resub|extension)/i;

function countShared(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  return [...first].filter((student) => second.has(student)).length;
}

export function shareHardlyAnyone(first: ReadonlySet<string>, second: ReadonlySet<string>): boolean {
  return countShared(first, second) < INCIDENTAL_OVERLAP * Math.min(first.size, second.size);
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

/** The task that a batch's name states. The kind is cut to a letter, so that `hw1` and `homework1` are one. */
function taskOf({ name }: Batch): string | undefined {
  const task = statedTask(name);
  return task && `${task.kind[0]}${task.number}`;
}

function nameSameTask(first: Batch, second: Batch): boolean {
  return taskOf(first) !== undefined && taskOf(first) === taskOf(second);
}

function nameSeveralTasks(batches: readonly Batch[]): boolean {
  return new Set(batches.flatMap((batch) => taskOf(batch) ?? [])).size > 1;
}

function extendsName(longer: Batch, shorter: Batch): boolean {
  return longer.name.toLowerCase().startsWith(shorter.name.toLowerCase());
}

/** The batch that `late` holds late work for, as `lab3-late` does for `lab3`, if there is one. */
function mainBatchOf(late: Batch, batches: readonly Batch[]): Batch | undefined {
  // A few students who are also in the main export had another task, as in `lab3-bonus`.
  const fillsGaps = ({ students }: Batch): boolean =>
    2 * late.students.size < students.size && 2 * countShared(late.students, students) <= late.students.size;
  const byName = batches.find((main) => {
    const ending = extendsName(late, main) ? late.name.slice(main.name.length) : "";
    return LATE.test(ending) ? /^\D/.test(ending) : /^\D+$/.test(ending) && fillsGaps(main);
  });
  if (byName || !LATE.test(late.name)) return byName;
  return batches.find(
    (main) => !LATE.test(main.name) && nameSameTask(main, late) && !extendsName(main, late),
  );
}

/** In one class, two exports that share no students are one assignment if they name one task or are neighbours. */
function withPartsJoined(section: readonly Batch[]): Batch[] {
  const assignments: Batch[] = [];
  for (const batch of section) {
    const disjoint = assignments.filter(({ students }) => shareHardlyAnyone(students, batch.students));
    const part =
      disjoint.find((other) => nameSameTask(other, batch)) ??
      disjoint.find((other) => other === assignments.at(-1) && !nameSeveralTasks([other, batch]));
    if (part) assignments[assignments.indexOf(part)] = joined([part, batch]);
    else assignments.push(batch);
  }
  return assignments;
}

/** Pairs the sections' batches by the tasks that their names state, or else by their order. */
function pairedAcross(sections: readonly (readonly Batch[])[]): Batch[] {
  const rows = sections[0]!.map((batch, position) =>
    sections.map((section) => {
      const [named, another] = section.filter((other) => nameSameTask(other, batch));
      return named && !another ? named : section[position];
    }),
  );
  const isComplete =
    sections.every(({ length }) => length === rows.length) &&
    new Set(rows.flat()).size === sections.flat().length;
  const paired = rows.map((row) => row.filter((batch) => batch !== undefined));
  if (isComplete && !paired.some(nameSeveralTasks)) return paired.map(joined);
  throw new InputError([
    "The exports hold separate sets of students, whose assignments do not pair up:",
    ...sections.map((section) => `  ${section.map(({ name }) => name).join(", ")}`),
    "If they are sections, put the exports of each assignment next to each other, and name each one after the first with --join.",
    "If they call the same people by other names, give a roster with --roster. If some hold groups' work, leave them out.",
  ]);
}

function withSectionsJoined(batches: readonly Batch[]): Batch[] {
  const sections = sectionsOf(batches).map(withPartsJoined);
  // A batch whose students appear nowhere else, or in another system, more likely has their names in another form.
  const matchable = sections.filter((section) => section.length > 1);
  const systems = indicesByValue(matchable.map((section) => section[0]!.layout));
  return [
    ...sections.filter((section) => section.length === 1).flat(),
    ...[...systems.values()].flatMap((indices) => pairedAcross(pick(matchable, indices))),
  ].sort((a, b) => a.exports[0]! - b.exports[0]!);
}

/** Joins the batches that can only be one assignment. Late work is added last, since it may come from any section. */
function toAssignments(batches: readonly Batch[]): Batch[] {
  const rootOf = (batch: Batch): Batch => {
    const main = mainBatchOf(batch, batches);
    return main ? rootOf(main) : batch;
  };
  const late = batches.filter((batch) => rootOf(batch) !== batch);
  return withSectionsJoined(batches.filter((batch) => !late.includes(batch))).map((assignment) =>
    joined([assignment, ...late.filter((batch) => assignment.exports.includes(rootOf(batch).exports[0]!))]),
  );
}

export interface JoinedExports {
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
): JoinedExports {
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
    const sections = positions.filter((position) => !LATE.test(names[position]!));
    for (const student of namesakesIn(pick(exports, sections), pick(singles, sections), studentOf))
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
