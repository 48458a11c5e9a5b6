import { groupedBy, range } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Work } from "../work.ts";
import type { ComparisonRequest } from "./compare.ts";

/** A larger background adds time, as the square and cube of its size, and no accuracy. */
export const MOST_STUDENTS: number = 100;
/** The most known works that are used for one student. Habits drift, so those nearest in the course are chosen. */
const MOST_KNOWN = 10;

function byStudent(works: readonly Work[]): Work[][] {
  return [...groupedBy(works, ({ student }) => student).values()];
}

/**
 * Cuts a class into groups that serve as their own background, so that time grows in step with the class.
 * Students who can be compared are dealt out first, so that each group has its share.
 */
export function peerGroupsOf(
  works: readonly Work[],
  screened: ReadonlySet<number>,
  random: Random,
): Work[][] {
  const isComparable = (own: readonly Work[]): boolean =>
    own.length > 1 && own.some(({ assignment }) => screened.has(assignment));
  const students = random.shuffled(byStudent(works));
  const comparable = students.filter(isComparable);
  const count = Math.max(1, Math.ceil(comparable.length / MOST_STUDENTS));
  const dealt = [...comparable, ...students.filter((own) => !isComparable(own))];
  return range(count).map((peerGroup) =>
    dealt
      .filter((_, place) => place % count === peerGroup)
      .slice(0, 2 * MOST_STUDENTS)
      .flat(),
  );
}

/** One assignment's work against each student's work in others, of those in `pool`. Trusted work comes first. */
export function againstOthers(
  assignment: number,
  peerGroup: readonly Work[],
  pool: readonly Work[],
  most: number = MOST_KNOWN,
): ComparisonRequest<Work> {
  const distance = (work: Work): number => (work.trusted ? 0 : Math.abs(work.assignment - assignment));
  return {
    questioned: peerGroup.filter((work) => work.assignment === assignment),
    known: byStudent(pool.filter((work) => work.assignment !== assignment)).flatMap((own) =>
      own.toSorted((a, b) => distance(a) - distance(b)).slice(0, most),
    ),
  };
}

export function isAnswerable({ questioned, known }: ComparisonRequest): boolean {
  return questioned.length > 0 && known.length > 0;
}
