import shell from "shell-quote";
import { InputError } from "../../core/errors.ts";
import { instantOf } from "../../core/time.ts";
import { oldestFirst, type Placed, runsBackwards } from "../assignment-order.ts";
import type { Assignment } from "../course.ts";

export function placed<T extends Pick<Assignment, "name" | "medianTime">>(assignment: T): T & Placed {
  const { medianTime } = assignment;
  return { ...assignment, instant: medianTime === undefined ? undefined : instantOf(medianTime) };
}

/** A shell puts lab10 before lab8, and the wrong assignment would be screened. */
export function refuseBackwards(assignments: readonly Assignment[]): void {
  const given = assignments.map(placed);
  const [fault] = given.flatMap((first, index) =>
    given.slice(index + 1).flatMap((second) => {
      const evidence = runsBackwards(first, second);
      return evidence ? [{ first, second, evidence }] : [];
    }),
  );
  if (fault === undefined) return;
  const byDates = [
    "The exports are not in the order in which they were handed in. Their median submission times are:",
    ...given.flatMap(({ path, medianTime }) =>
      medianTime ? `  ${path}: ${medianTime.slice(0, 16).replace("T", " ")}` : [],
    ),
  ];
  const byNames = [
    `${fault.first.path} comes before ${fault.second.path}, so the wrong assignment may be screened.`,
  ];
  const paths = oldestFirst(given).flatMap(({ path, joined = [] }) => [path, ...joined]);
  throw new InputError([
    ...(fault.evidence === "dates" ? byDates : byNames),
    "If the order is right as it is, confirm it with --keep-order.",
    `Otherwise give them oldest first: ${shell.quote(paths)}`,
  ]);
}
