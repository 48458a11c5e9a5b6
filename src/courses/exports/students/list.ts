import { distinctSorted, indicesByValue } from "../../../core/lists.ts";
import { tidyName } from "../../../platform/intake/assemble.ts";
import { isUndecoded } from "../../../platform/intake/tree/names.ts";
import type { Student } from "../../course.ts";
import type { Export, Person } from "../hand-in.ts";
import type { Identity, Mention } from "./identity.ts";
import { matchPeople } from "./match.ts";
import type { Enrolled } from "./roster.ts";
import { folded, givenNameFirst } from "./spelling.ts";
import { warningsAbout } from "./warnings.ts";

export interface StudentList {
  /** In the order of their names. */
  readonly students: Student[];
  /** The name of the student that a person of one of the exports is. */
  readonly studentOf: (person: Person) => string;
  readonly warnings: string[];
}

export function listStudents(
  exports: readonly Export[],
  assignments: readonly string[],
  roster?: readonly Enrolled[],
): StudentList {
  // Each attempt names its people again, perhaps in another spelling.
  const spellings = new Map<Mention, Person[]>();
  for (const [assignment, { layout, handIns }] of exports.entries()) {
    const people = handIns.flatMap((handIn) => handIn.people);
    for (const indices of indicesByValue(people.map(({ key }) => key)).values()) {
      spellings.set(
        { person: people[indices[0]!]!, assignment, layout },
        indices.map((index) => people[index]!),
      );
    }
  }
  const identities = matchPeople([...spellings.keys()], roster ?? []);
  for (const { mentions } of identities) mentions.sort((a, b) => a.assignment - b.assignment);
  const names = uniqueNames(identities, assignments);
  const nameByPerson = new Map<Person, string>();
  const students = identities.map((identity, index): Student => {
    const name = names[index]!;
    const people = identity.mentions.flatMap((mention) => spellings.get(mention)!);
    for (const person of people) nameByPerson.set(person, name);
    const doubt = identity.doubt ?? (identity.isContested && people.length === 0 ? CONTESTED : undefined);
    return { name, aliases: aliasesOf(people, identity.enrolled), ...(doubt !== undefined && { doubt }) };
  });
  return {
    students: students.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name)),
    studentOf: (person) => nameByPerson.get(person)!,
    warnings: warningsAbout(
      new Map(identities.map((identity, index) => [identity, names[index]!])),
      roster !== undefined,
    ),
  };
}

const CONTESTED: string =
  "more than one student has this name, so no work can be tied to this row of the roster";

function aliasesOf(people: readonly Person[], enrolled?: Enrolled): string[] {
  const met = people.flatMap(({ name, key, id, otherIds = [], email, fullName }) => [
    name,
    id,
    ...otherIds,
    email,
    fullName,
    /^\d+$/.test(key) ? key : undefined,
  ]);
  const listed = enrolled ? [...enrolled.names, ...enrolled.names.map(givenNameFirst), ...enrolled.ids] : [];
  return distinctSorted([...met, ...listed].flatMap((alias) => (alias ? [alias, tidyName(alias)] : [])));
}

/** Some exports know a group's members by their numbers alone. */
function bestNamed(mentions: readonly Mention[]): Person {
  return (mentions.find(({ person: { name } }) => !/^\d+$/.test(name) && !isUndecoded(name)) ?? mentions[0]!)
    .person;
}

function uniqueNames(identities: readonly Identity[], assignments: readonly string[]): string[] {
  const plain = identities.map(
    ({ enrolled, mentions }) => enrolled?.names[0] ?? tidyName(bestNamed(mentions).name),
  );
  const distinguished = whereShared(plain, (index) => {
    const {
      enrolled,
      mentions: [first],
      hasId,
    } = identities[index]!;
    if (enrolled) return enrolled.ids[0] ?? "roster";
    const {
      person: { id, email, key },
      assignment,
    } = first!;
    if (hasId && (id ?? email)) return (id ?? email)!;
    return /^\d+$/.test(key) ? `${assignments[assignment]}, ${key}` : assignments[assignment]!;
  });
  return whereShared(distinguished, (_, rank) => String(rank + 1));
}

function whereShared(names: readonly string[], mark: (index: number, rank: number) => string): string[] {
  const marked = [...names];
  for (const indices of indicesByValue(names.map(folded)).values()) {
    if (indices.length === 1) continue;
    for (const [rank, index] of indices.entries()) marked[index] = `${names[index]} (${mark(index, rank)})`;
  }
  return marked;
}
