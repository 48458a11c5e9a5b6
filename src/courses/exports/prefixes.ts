import { sum } from "../../core/lists.ts";
import { someOf } from "../../core/wording.ts";
import { isNameOfWork } from "../../platform/intake/layouts/folder-shape.ts";
import { type Export, joinPieces, type Person } from "./hand-in.ts";
import { folded } from "./students/spelling.ts";

/** Whether a prefix names an assignment, as "lab-2-" does and "cs-" does not. */
export function isNameOfAssignment(prefix: string): boolean {
  return /\d/.test(prefix) && isNameOfWork(prefix.slice(0, -1));
}

/** The openings, up to a separator, that most of the names share. The shortest with a number comes first. */
export function sharedPrefixes(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) {
    for (const { index, 0: separator } of name.matchAll(/[-_ ]+(?=.*\p{L})/gu)) {
      const prefix = name.slice(0, index + separator.length);
      counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
    }
  }
  const hasNumber = (prefix: string): number => Number(/\d/.test(prefix));
  return [...counts.keys()]
    .filter((prefix) => 2 * counts.get(prefix)! > names.length)
    .sort((a, b) => hasNumber(b) - hasNumber(a) || a.length - b.length);
}

/**
 * Takes the assignment's prefix off each export's names. `lab-2-cs-ana` could be `ana` or `cs-ana`, so the
 * prefix is the one that leaves the most names that are known from elsewhere.
 */
export function withoutPrefixes(exports: readonly Export[], listed: readonly string[]): Export[] {
  const readings = exports.map(({ handIns, prefixes = [""] }) => {
    const names = handIns.flatMap(({ people }) => people.map(({ name }) => name));
    return prefixes.map((prefix) => ({
      prefix,
      names: new Set(names.map((name) => folded(cut(name, prefix)))),
    }));
  });
  const roster = new Set(listed.map(folded));
  const positions = [...exports.keys()];
  const isStated = (index: number): number => Number(exports[index]!.statesPrefix ?? false);
  for (const index of positions.sort((a, b) => isStated(b) - isStated(a))) {
    const others = readings.filter((_, other) => other !== index);
    const support = (name: string): number =>
      Number(roster.has(name)) + others.filter((other) => other.some(({ names }) => names.has(name))).length;
    const scores = readings[index]!.map(({ names }) => sum([...names].map(support)));
    readings[index] = [readings[index]![scores.indexOf(Math.max(...scores))]!];
  }
  return exports.map((each, index) => withoutPrefix(each, readings[index]![0]!.prefix));
}

function withoutPrefix(exported: Export, prefix: string): Export {
  if (prefix === "") return exported;
  const rename = ({ name, key, id }: Person): Person => ({
    name: cut(name, prefix),
    key: cut(key, prefix),
    id: id && cut(id, prefix),
  });
  const odd = exported.handIns
    .map(({ people }) => people[0]!.name)
    .filter((name) => !name.startsWith(prefix));
  return {
    ...exported,
    handIns: joinPieces(exported.handIns.map((handIn) => ({ ...handIn, people: handIn.people.map(rename) }))),
    warning:
      odd.length > 0
        ? `these lack the "${prefix}" of the others, and keep their whole names: ${someOf(odd)}.`
        : undefined,
  };
}

function cut(name: string, prefix: string): string {
  return (name.startsWith(prefix) && name.slice(prefix.length)) || name;
}
