import { resolve } from "node:path";
import type { LedgerEntry } from "../../core/corpus.ts";
import { InputError } from "../../core/errors.ts";
import { pick } from "../../core/lists.ts";
import { nothingUsable } from "../../platform/intake/nothing-usable.ts";
import { checkOptions, type ReadOptions } from "../../platform/intake/options.ts";
import { walkSettings } from "../../platform/intake/tree/given.ts";
import type { Course } from "../course.ts";
import { toAssignment } from "./assignment.ts";
import { assignmentNames, inspectExports, refuseCopies } from "./export-paths.ts";
import type { Export } from "./hand-in.ts";
import { joinExports } from "./joining.ts";
import { statedLayout } from "./layouts/stated.ts";
import { systemLayouts } from "./layouts.ts";
import { refuseBackwards } from "./order.ts";
import { withoutPrefixes } from "./prefixes.ts";
import { recognise } from "./recognise.ts";
import { refuseUndecoded, refuseUnmatchedStudents } from "./recurrence.ts";
import { listStudents } from "./students/list.ts";
import { readRoster } from "./students/roster.ts";
import { walkExport } from "./walk-export.ts";

export interface CourseOptions extends ReadOptions {
  /** The path of a table of students. */
  readonly roster?: string;
  /** The pattern of the paths in an export, such as "{student}_*_{file}". */
  readonly layout?: string;
  /** Those of the paths that belong to the same assignment as the path before them. */
  readonly join?: readonly string[];
  /** Those of the paths whose dates and names need not fit their place in the order. */
  readonly unordered?: readonly string[];
  /** Set where no student is compared with their other work, so that names need not recur. */
  readonly mayBeUnmatched?: boolean;
}

export interface ReadCourse extends Course {
  readonly ledger: LedgerEntry[];
  readonly warnings: string[];
}

async function readExports(paths: readonly string[], options: CourseOptions): Promise<Export[]> {
  const settings = await walkSettings(options);
  const stated = options.layout === undefined ? undefined : statedLayout(options.layout);
  const exports: Export[] = [];
  for (const given of inspectExports(paths)) {
    const read = async (realNames?: Export["realNames"]): Promise<Export> =>
      recognise(await walkExport(given, { ...settings, realNames }), settings.options, stated);
    const exported = await read();
    exports.push(exported.realNames?.size ? await read(exported.realNames) : exported);
  }
  if (stated && !exports.some(({ layout }) => layout === stated.name)) {
    throw new InputError([
      `--layout ${options.layout} does not fit the paths of any export, such as ${exports.at(-1)!.findings[0]?.path}.`,
      "Write the path as it stands inside the export, with {student} for the name.",
    ]);
  }
  refuseCopies(exports);
  return exports;
}

/** Each export, with what the other exports and the roster show about its names. */
function reconcile(exports: readonly Export[], listed: readonly string[]): Export[] {
  const course = withoutPrefixes(exports, listed);
  return course.map((each) => {
    refuseUndecoded(each);
    return systemLayouts.find(({ name }) => name === each.layout)?.reconcile?.(each, course, listed) ?? each;
  });
}

/** Reads a course's exports, oldest first, and matches the students across them. */
export async function readCourse(paths: readonly string[], options: CourseOptions = {}): Promise<ReadCourse> {
  const { language } = checkOptions(options);
  const roster = options.roster === undefined ? undefined : await readRoster(options.roster);
  const listed = roster?.flatMap(({ names, ids }) => [...names, ...ids]) ?? [];
  const exports = reconcile(await readExports(paths, options), listed);
  const names = assignmentNames(paths);
  const { students, studentOf, warnings } = listStudents(exports, names, roster);
  const { batches, doubts, notes } = joinExports(exports, names, studentOf, options.join ?? []);
  const read = batches.map((batch) =>
    toAssignment(batch.name, pick(exports, batch.exports), studentOf, language),
  );
  for (const { assignment, ledger } of read) {
    if (assignment.submissions.some(({ files }) => files.length > 0)) continue;
    throw nothingUsable(
      [assignment.path],
      ledger,
      "Leave this export out, or name the language of its files with --language.",
    );
  }
  if (!options.mayBeUnmatched) refuseUnmatchedStudents(batches, exports);
  const assignments = read.map(({ assignment }) => assignment);
  const unordered = new Set(options.unordered?.map((path) => resolve(path)));
  refuseBackwards(assignments.filter(({ path }) => !unordered.has(resolve(path))));
  return {
    students: students.map((each) =>
      doubts.has(each.name) ? { ...each, doubt: doubts.get(each.name) } : each,
    ),
    assignments,
    ledger: read.flatMap(({ ledger }) => ledger),
    warnings: [...notes, ...read.flatMap((each) => each.warnings), ...warnings],
  };
}
