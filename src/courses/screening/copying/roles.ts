// Tells, by style, which of the students who share some code wrote it.

import { groupedBy, mean, spans, sum } from "../../../core/lists.ts";
import { type Context, inTurn, type Runner } from "../../../core/runtime.ts";
import type { Student, SubmittedFile } from "../../course.ts";
import { type ComparisonRequest, compareSamples } from "../comparing/compare.ts";
import { FEWEST_PART_TOKENS, filesOf } from "../comparing/parts.ts";
import { isAnswerable, MOST_STUDENTS } from "../comparing/peer-groups.ts";
import { joined, type Subset } from "../comparing/pieces.ts";
import { ownScoresIn } from "../comparing/style-scores.ts";
import {
  EXCLUDED,
  type HandInResult,
  isExcluded,
  type WorkSelection,
  withoutFiles,
  worksByLanguage,
} from "../hand-ins.ts";
import type { ScreeningFinding } from "../schema.ts";
import { FEWEST_KNOWN_TOKENS, FEWEST_STUDENTS, studentsIn, type Work } from "../work.ts";
import { filesIn, type Holder, type SharedCode } from "./shared-code.ts";

export type Role = NonNullable<ScreeningFinding["role"]>;

/** One student's part in some shared code. */
export interface Share extends Holder {
  readonly assignment: number;
  readonly role: Role;
  /** For a receiver. */
  readonly writer?: string;
}

/** Other people's code scores 0 ± 1 as a student's, and their own code mostly over 2. */
const WRITER_SCORE: number = 2.2;
const WRITER_LEAD: number = 2;
/** Hardly any writer scores under this. */
const NOBODY_SCORE: number = 0.2;
/** The known work comes from this many assignments on either side. */
const REACH: number = 3;

/** `scores` holds what each holder's version scores as their own, where that can be told. */
function rolesBy(scores: readonly (number | undefined)[]): Role[] {
  const known = scores.filter((score) => score !== undefined).sort((a, b) => b - a);
  const [best = 0, second = 0] = known;
  if (known.length < Math.max(2, scores.length)) return scores.map(() => "unknown");
  // One who retyped the code has it in their own hand too, and then style cannot tell.
  if (best >= WRITER_SCORE && second < WRITER_SCORE && best - second >= WRITER_LEAD)
    return scores.map((score) => (score === best ? "writer" : "receiver"));
  return scores.map(() => (best < NOBODY_SCORE ? "neither" : "unknown"));
}

/** Scores each shared file against all that its student did not share, in this assignment too. */
async function scoreShared(
  works: readonly Work[],
  isShared: (file: SubmittedFile) => boolean,
  runner: Runner,
): Promise<[SubmittedFile, number][]> {
  const split = works.map((work) => {
    const parts = filesOf(work);
    const shared = parts.filter(({ file }) => isShared(file.submitted));
    const clean = parts.filter((part) => !shared.includes(part));
    return { assignment: work.assignment, shared, clean, known: joined(clean) };
  });
  const requests = [...groupedBy(split, ({ assignment }) => assignment)]
    .filter(([, own]) => own.some(({ shared }) => shared.length > 0))
    .map(([assignment, own]): ComparisonRequest<Subset> => {
      const others = split.filter(
        (each) => each.assignment !== assignment && Math.abs(each.assignment - assignment) <= REACH,
      );
      // Each of the other students lends one file, which shows what a stranger's file scores.
      const lent = own.map(({ shared, clean }, index) =>
        shared.length > 0 ? undefined : clean[index % clean.length],
      );
      return {
        questioned: own.flatMap(({ shared }, index) => lent[index] ?? shared),
        known: [
          ...others.flatMap(({ known }) => known),
          ...own.flatMap(({ clean }, index) => joined(clean.filter((part) => part !== lent[index]))),
        ],
      };
    });
  const shared = split.flatMap((each) => each.shared).filter(({ tokens }) => tokens >= FEWEST_PART_TOKENS);
  const comparisons = await compareSamples(requests.filter(isAnswerable), ({ pieces }) => pieces, runner);
  return comparisons.flatMap((comparison) => {
    const scores = ownScoresIn([comparison]);
    const knownBy = groupedBy(comparison.known, ({ student }) => student);
    return shared
      .filter((part) => scores.has(part))
      .filter(({ student }) => sum(knownBy.get(student)!.map(({ tokens }) => tokens)) >= FEWEST_KNOWN_TOKENS)
      .map((part): [SubmittedFile, number] => [part.file.submitted, scores.get(part)!]);
  });
}

/** Those who share code, in groups that classmates fill up to serve as a background. */
function groupsFor(works: readonly Work[], isShared: (file: SubmittedFile) => boolean): Work[][] {
  const students = [...groupedBy(works, ({ student }) => student).values()];
  const shares = (own: readonly Work[]): boolean =>
    own.some(({ files }) => files.some(({ submitted }) => isShared(submitted)));
  const [sharing, others] = [students.filter(shares), students.filter((own) => !shares(own))];
  if (sharing.length === 0) return [];
  const size = Math.ceil(sharing.length / Math.ceil(sharing.length / MOST_STUDENTS));
  return spans(sharing.length, size).map(([start, end]) =>
    [...sharing.slice(start, end), ...others].slice(0, MOST_STUDENTS).flat(),
  );
}

/**
 * `handIns` hold the excluded work too. Its shared files are scored, or excluding a proven copy would hide who wrote
 * it, but the rest of it shows nobody's style.
 */
export async function findRoles(
  shared: readonly SharedCode[],
  handIns: ReadonlyMap<Student, readonly HandInResult[]>,
  excluded: WorkSelection["excluded"],
  { runner }: Context,
): Promise<Share[]> {
  const files = new Set(shared.flatMap(({ holders }) => holders.flatMap(filesIn)));
  const isShared = (file: SubmittedFile): boolean => files.has(file);
  const usable = [...handIns].map(([{ name }, own]) =>
    withoutFiles(
      own,
      ({ submitted }, assignment) => isExcluded(excluded, name, assignment) && !isShared(submitted),
      EXCLUDED,
    ),
  );
  const groups = [...worksByLanguage(usable).values()]
    .filter((works) => studentsIn(works) >= FEWEST_STUDENTS)
    .flatMap((works) => groupsFor(works, isShared));
  const scores = new Map(
    (await inTurn(groups, runner, (works) => scoreShared(works, isShared, runner))).flat(),
  );
  const scoreOf = (holder: Holder): number | undefined => {
    const own = filesIn(holder).flatMap((file) => scores.get(file) ?? []);
    return own.length > 0 ? mean(own) : undefined;
  };
  return shared.flatMap(({ assignment, holders, isArchived }) => {
    // Archived work is older than the class's, and its writer's style is not known.
    const roles = rolesBy(holders.map((holder) => (isArchived ? undefined : scoreOf(holder))));
    const writer = holders[roles.indexOf("writer")]?.student;
    return holders.map((holder, index) => ({
      ...holder,
      assignment,
      role: roles[index]!,
      ...(roles[index] === "receiver" && { writer }),
    }));
  });
}
