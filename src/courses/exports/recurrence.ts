import { InputError } from "../../core/errors.ts";
import { requireUtf8 } from "../../platform/intake/encoding.ts";
import { isUndecoded, STATE_ENCODING } from "../../platform/intake/tree/names.ts";
import type { Export } from "./hand-in.ts";
import { type Batch, joined, shareHardlyAnyone } from "./joining.ts";

/** In a smaller class, names may fail to recur by chance. */
const SMALLEST_CHECKED_CLASS: number = 5;

/** Names that could not be decoded might merge two people or split one, unless an id tells them apart. */
export function refuseUndecoded({ path, handIns }: Export): void {
  const people = handIns.flatMap((handIn) => handIn.people);
  const unread = people.find(({ name, id, email }) => isUndecoded(id ?? email ?? name));
  if (unread) requireUtf8(unread.id ?? unread.email ?? unread.name, path, STATE_ENCODING);
}

function exampleOf({ handIns, layout }: Export): string[] {
  const { people, parts } = handIns.find((handIn) => handIn.parts.length > 0)!;
  return [`  ${parts[0]!.found.path}`, `    read as the student "${people[0]!.name}" (${layout})`];
}

/** Stops where an assignment's students are in no other, since their names were then misread or hidden. */
export function refuseUnmatchedStudents(assignments: readonly Batch[], exports: readonly Export[]): void {
  if (assignments.length < 2) return;
  const largest = Math.max(...assignments.map(({ students }) => students.size));
  const unmatched = assignments.filter((assignment) => {
    const others = joined(assignments.filter((other) => other !== assignment));
    return largest >= SMALLEST_CHECKED_CLASS && shareHardlyAnyone(assignment.students, others.students);
  });
  const hidden = unmatched.map((each) => exports[each.exports[0]!]!).find(({ anonymous }) => anonymous);
  if (hidden) {
    throw new InputError([
      `${hidden.path} was downloaded under anonymous marking, so its students cannot be matched with their other work.`,
      hidden.anonymous!,
    ]);
  }
  const last = unmatched.at(-1);
  if (last === undefined) return;
  const [exported, other] = [last, assignments.findLast((each) => each !== last)!].map(
    (each) => exports[each.exports[0]!]!,
  );
  throw new InputError([
    `Hardly any name in ${exported!.path} is in another assignment, so nobody's work can be compared. Two paths, as they were read:`,
    ...exampleOf(exported!),
    ...exampleOf(other!),
    "If a name is misread, state the paths' pattern, such as --layout '{student}_*_{file}'.",
    "If the exports call the same people by other names, give a roster with --roster.",
    "If it holds another section of an assignment, name it with --join. If it holds groups' work, leave it out.",
  ]);
}
