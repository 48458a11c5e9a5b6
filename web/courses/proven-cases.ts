import { matchByAliases } from "../../src/courses/anonymity/aliases.ts";
import type { CourseResource, Preview, ProvenCase } from "../../src/server/contract/courses.ts";

/** Until the cases are first changed here, they are those that the last screening left out. */
export function casesOf({ provenCases, options }: CourseResource): ProvenCase[] {
  return (
    provenCases ??
    (options?.exclude ?? []).map((text) => {
      const colon = text.lastIndexOf(":");
      return {
        student: text.slice(0, colon),
        aliases: [],
        assignment: text.slice(colon + 1),
        otherExports: [],
      };
    })
  );
}

export function caseFor({ students, assignments }: Preview, student: string, exportId: string): ProvenCase {
  return {
    student,
    aliases: students.find(({ name }) => name === student)!.aliases,
    assignment: assignments.find(({ id }) => id === exportId)!.name,
    export: exportId,
    otherExports: assignments.map(({ id }) => id).filter((id) => id !== exportId),
  };
}

/** STUDENT:ASSIGNMENT as the course now names them. Nothing, while the course does not hold that submission. */
export function exclusionOf(proven: ProvenCase, { students, assignments }: Preview): string | undefined {
  const same = assignments.findIndex(({ id, joined = [] }) => [id, ...joined].includes(proven.export ?? ""));
  // A download that is added again has a new id. One that was there already may only have inherited the name.
  const at =
    same >= 0
      ? same
      : assignments.findIndex(
          ({ id, name }) => name === proven.assignment && !proven.otherExports.includes(id),
        );
  const person = { name: proven.student, aliases: proven.aliases };
  // Without the roster one person may be listed twice, while a namesake shares no more than the name.
  const spellings = students.filter(
    ({ name, aliases }) => name === person.name || aliases.every((alias) => person.aliases.includes(alias)),
  );
  const candidates = [matchByAliases([person], students).get(person) ?? [], spellings].flat();
  const student = candidates.find(({ files }) => typeof files[at] === "number");
  return student && `${student.name}:${assignments[at]!.name}`;
}
