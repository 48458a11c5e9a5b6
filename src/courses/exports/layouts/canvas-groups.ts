// Canvas names a group's files after the group, but gives them the number of one member. Only the other
// exports show that the name which goes with that number has changed.

import { isUndecoded } from "../../../platform/intake/tree/names.ts";
import type { Export, HandIn } from "../hand-in.ts";

/** The words count only at either end, since Canvas writes Amy White as `whiteamy`. */
const NAME_OF_GROUP: RegExp = /\d|^(team|group|gruppe|grupo|equip)|(team|group|gruppe)$/i;
/** A person whose name changes keeps their family name or their given name, which is at least this long. */
const LETTERS_KEPT: number = 3;

/** A quiz drops every letter outside ASCII, and a name that could not be decoded may be any. */
function isSameName(first: string, second: string): boolean {
  if (isUndecoded(first) !== isUndecoded(second)) return true;
  const [a, b] = [first, second].map((name) => name.normalize().toLowerCase().replaceAll("_", ""));
  return a === b || a!.replace(/\W/g, "") === b || b!.replace(/\W/g, "") === a;
}

function isNameOfGroup(name: string): boolean {
  return !isUndecoded(name) && NAME_OF_GROUP.test(name);
}

function keepsPart(name: string, other: string): boolean {
  return name.startsWith(other.slice(0, LETTERS_KEPT)) || name.endsWith(other.slice(-LETTERS_KEPT));
}

/** The names that go with each number. The person's own comes first, since an export of people is larger than one of groups. */
function namesById(exports: readonly Export[]): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const { handIns } of exports.toSorted((a, b) => b.handIns.length - a.handIns.length)) {
    for (const { id, name } of handIns.flatMap(({ people }) => people))
      if (id !== undefined && name !== id) names.set(id, [...(names.get(id) ?? []), name]);
  }
  return names;
}

export function withCanvasGroups(exported: Export, course: readonly Export[]): Export {
  const names = namesById(course.filter(({ layout }) => layout === exported.layout));
  const entries = exported.handIns.map((handIn) => {
    const { id = "", name } = handIn.people[0]!;
    const all = name === id ? [] : (names.get(id) ?? []);
    const isSteady = all.every((other) => isSameName(other, name));
    const personal = all.find((other) => !isNameOfGroup(other));
    const differs = !isSteady && (personal === undefined || !isSameName(personal, name));
    return { handIn, personal, differs, recurs: all.length > 1 };
  });
  const changed = entries.filter(({ differs }) => differs).length;
  const isByGroups = changed > 1 && 2 * changed >= entries.filter(({ recurs }) => recurs).length;
  const handIns = entries.map(({ handIn, personal, differs, recurs }): HandIn => {
    const person = handIn.people[0]!;
    const isRenamed = personal && !isNameOfGroup(person.name) && keepsPart(person.name, personal);
    const isGroup = differs ? isByGroups || !isRenamed : isByGroups && (!recurs || personal === undefined);
    if (!isGroup) return handIn;
    return { ...handIn, group: person.name, people: [{ ...person, name: personal ?? person.name }] };
  });
  return { ...exported, handIns };
}
