import { range } from "../../core/lists.ts";
import type { Student } from "../course.ts";
import { matchByAliases } from "./aliases.ts";

export interface KeyEntry {
  readonly pseudonym: string;
  readonly name: string;
  readonly aliases: readonly string[];
}

export interface Key {
  /** In the order of the pseudonyms. */
  readonly entries: readonly KeyEntry[];
  /** By each student's present name. */
  readonly pseudonyms: ReadonlyMap<string, string>;
}

/**
 * Whoever is in the earlier key keeps their pseudonym, under whatever name, and no pseudonym is given twice.
 * `random` gives a whole number below its limit. It must not come from a published seed, which with the roster
 * would give the key.
 */
export function extendKey(
  earlier: readonly KeyEntry[],
  students: readonly Student[],
  random: (limit: number) => number,
): Key {
  const holders = matchByAliases(earlier, students);
  const pseudonyms = new Map([...holders].map(([{ pseudonym }, { name }]) => [name, pseudonym]));
  const entries = earlier.map((entry): KeyEntry => {
    const { name, aliases } = holders.get(entry) ?? entry;
    const former = name === entry.name ? [] : [entry.name];
    return { ...entry, name, aliases: [...new Set([...entry.aliases, ...former, ...aliases])] };
  });
  const waiting = students.filter(({ name }) => !pseudonyms.has(name));
  const last = earlier.reduce(
    (most, { pseudonym }) => Math.max(most, Number(pseudonym.replace(/\D/g, ""))),
    0,
  );
  const digits = Math.max(3, String(last + waiting.length).length);
  for (const number of range(waiting.length)) {
    const { name, aliases } = waiting.splice(random(waiting.length), 1)[0]!;
    const pseudonym = `student-${String(last + number + 1).padStart(digits, "0")}`;
    pseudonyms.set(name, pseudonym);
    entries.push({ pseudonym, name, aliases });
  }
  return { entries, pseudonyms };
}
