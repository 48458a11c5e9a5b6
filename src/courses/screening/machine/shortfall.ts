// Says why the comparison with samples could make no finding, or none on some exercises, and what it would take.

import { counted, someOf } from "../../../core/wording.ts";
import { FEWEST_PEOPLE, FEWEST_SAMPLES, type GroupScores } from "./scoring.ts";

const HOW: string = "ask a chat model to solve the task ten times, each in a new chat";

export const NO_SAMPLES: string = `no sample answers were given; ${HOW}, save each answer as a file in one folder, and add --machine FOLDER`;

export function noUsableSamples(assignment: string): string {
  return `no sample answer to ${assignment} could be compared with the class's code; the list of skipped files says why`;
}

export function noSamplesFor(assignments: readonly string[]): string {
  return `no sample answers were given for ${someOf(assignments)}; ${HOW}, and add --machine ${assignments[0]}=FOLDER`;
}

/** It is undefined if every exercise had enough. */
export function shortfallOf(assignment: string, exercises: GroupScores["exercises"]): string | undefined {
  const people = Math.max(...exercises.map((exercise) => exercise.people));
  if (people < FEWEST_PEOPLE)
    return `${assignment} has ${counted(people, "answer")} by people to one exercise, and a finding needs ${FEWEST_PEOPLE}, so the students are only ranked; add an earlier year's work with --archive`;
  const lacking = exercises.filter(({ samples }) => samples < FEWEST_SAMPLES);
  if (lacking.length === 0) return undefined;
  if (lacking.length < exercises.length)
    return `no finding could be made on ${someOf(lacking.map(({ name }) => name))} of ${assignment}, for which there are fewer than ${FEWEST_SAMPLES} sample answers`;
  const most = Math.max(...lacking.map(({ samples }) => samples));
  return `${assignment} has ${counted(most, "distinct sample answer")} to one exercise, and a finding needs ${FEWEST_SAMPLES}, so the students are only ranked; ${HOW}`;
}
