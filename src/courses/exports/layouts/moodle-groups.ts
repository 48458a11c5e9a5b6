// Up to version 4.0, Moodle writes a copy of a group's work for each member, as `Team 1-Ana Ruiz`. Groups and
// people can both have hyphens in their names.

import { indicesByValue, pick } from "../../../core/lists.ts";
import type { Export, HandIn } from "../hand-in.ts";
import { folded, givenNameFirst } from "../students/spelling.ts";

function nameOf({ people }: HandIn): string {
  return people[0]!.name;
}

/** The places where a person's name could start. */
function startsIn(name: string): number[] {
  return [...name.matchAll(/(?<=.)-(?=.)/g)].map(({ index }) => index + 1);
}

function contentOf({ parts }: HandIn): string {
  return parts.map(({ found, segments }) => [...segments, "source" in found && found.source]).join("\0");
}

export function withMoodleGroups(
  exported: Export,
  course: readonly Export[],
  roster: readonly string[],
): Export {
  const { handIns } = exported;
  if (!handIns.every((handIn) => startsIn(nameOf(handIn)).length > 0)) return exported;
  const elsewhere = course
    .filter((other) => other !== exported)
    .flatMap((other) => other.handIns.map(nameOf));
  const known = new Set([...elsewhere, ...roster.map(givenNameFirst)].map(folded));
  const contents = handIns.map(contentOf);
  const copies = indicesByValue(contents);
  const evident = handIns.map((handIn, index) => {
    const name = nameOf(handIn);
    const same = pick(handIns, copies.get(contents[index]!)!).filter((other) => other !== handIn);
    const isShared = (start: number): boolean =>
      same.some((other) => nameOf(other).startsWith(name.slice(0, start)));
    const starts = startsIn(name);
    return starts.find((start) => known.has(folded(name.slice(start)))) ?? starts.findLast(isShared);
  });
  if (2 * evident.filter(Boolean).length < handIns.length) return exported;

  const members = handIns.map((handIn, index) => {
    const name = nameOf(handIn);
    const start =
      evident[index] ?? startsIn(name).findLast((at) => /\d/.test(name[at - 2]!)) ?? startsIn(name)[0]!;
    return { group: name.slice(0, start - 1), person: { ...handIn.people[0]!, name: name.slice(start) } };
  });
  const groups = indicesByValue(members.map(({ group }, index) => `${group}\0${contents[index]}`));
  return {
    ...exported,
    handIns: [...groups.values()].map((indices): HandIn => {
      const [first, ...others] = pick(handIns, indices) as [HandIn, ...HandIn[]];
      const spare = others.flatMap(({ parts }) => parts);
      return {
        people: pick(members, indices).map(({ person }) => person),
        group: others.length > 0 ? members[indices[0]!]!.group : undefined,
        parts: [...first.parts, ...spare.map((part) => ({ ...part, reason: "a copy of the group's work" }))],
      };
    }),
  };
}
