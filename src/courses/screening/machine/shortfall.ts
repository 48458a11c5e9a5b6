// Says why the comparison with samples could make no finding, or none on some exercises, and what it would take.

import { groupedBy } from "../../../core/lists.ts";
import { counted, someOf } from "../../../core/wording.ts";
import { type ExerciseSummary, FEWEST_SAMPLES, FEWEST_STUDENTS } from "./scoring.ts";

const HOW: string =
  "ask a chat model to solve the task ten times, each in a new chat, and save each answer in a file or subfolder of its own";

export const NO_SAMPLES: string = `no sample answers were given; ${HOW}, then add --machine FOLDER`;

export function noUsableSamples(assignment: string): string {
  return `no sample answer to ${assignment} could be compared with the class's code; the list of skipped files says why`;
}

export function noSamplesFor(assignments: readonly string[]): string {
  return `no sample answers were given for ${someOf(assignments)}; ${HOW}, then add --machine ${assignments[0]}=FOLDER`;
}

function causeOf(exercises: readonly ExerciseSummary[]): string {
  const most = (key: "students" | "samples"): number => Math.max(...exercises.map((each) => each[key]));
  switch (exercises[0]!.lacks) {
    case "students":
      return `${counted(most("students"), "student")} answered, and a finding needs ${FEWEST_STUDENTS}`;
    case "samples":
      return `there ${most("samples") === 1 ? "is" : "are"} ${counted(most("samples"), "distinct sample answer")}, and a finding needs ${FEWEST_SAMPLES}, so ${HOW}`;
    default:
      return "the sample answers are too like the class's own to tell them apart, though more samples may help";
  }
}

/** It is undefined if a finding could be made on every exercise. */
export function shortfallOf(assignment: string, exercises: readonly ExerciseSummary[]): string | undefined {
  const lacking = exercises.filter(({ lacks }) => lacks);
  const groups = [...groupedBy(lacking, ({ lacks }) => lacks).values()];
  if (lacking.length === exercises.length && groups.length === 1)
    return `the students are only ranked in ${assignment}: ${causeOf(lacking)}`;
  const clauses = groups.map(
    (group) =>
      `no finding can be made on ${someOf(group.map(({ name }) => name))} in ${assignment}: ${causeOf(group)}`,
  );
  return clauses.join("; ") || undefined;
}
