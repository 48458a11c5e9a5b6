import { distinctSorted } from "../../core/lists.ts";
import type { Blocks } from "./blocks.ts";
import { isDistinctive } from "./distinctive.ts";
import { stretchKeys, type WordedLine, wordedLines } from "./lines.ts";

/** Worded lines from `first` up to `end`. */
interface Stretch {
  readonly first: number;
  readonly end: number;
}

/** The starter files, end to end. */
export interface GivenCode {
  /** Where the stretches with each key stand. */
  readonly places: ReadonlyMap<number, readonly Stretch[]>;
  /** The keys of stretches that nobody would type afresh. */
  readonly distinctive: ReadonlySet<number>;
  /** The file that each line is from. */
  readonly files: readonly number[];
}

/** A line that recurs more often than this says nothing about where in the starter code it is from. */
const MOST_PLACES: number = 64;
/** How many starter lines a student may have dropped or changed between two that stay. */
const MOST_SKIPPED: number = 12;
/** So many ordinary lines in a row, or so many of their characters, are no accident. */
const TELLING_LINES: number = 3;
const TELLING_LENGTH: number = 32;

export function indexGivenCode(given: readonly string[]): GivenCode {
  const places = new Map<number, Stretch[]>();
  const distinctive = new Set<number>();
  const files: number[] = [];
  for (const [file, source] of distinctSorted(given).entries()) {
    const worded = wordedLines(source.split("\n"));
    const telling = worded.map(({ text }) => isDistinctive(text));
    for (const at of worded.keys()) {
      const first = files.push(file) - 1;
      let length = 0;
      let isTelling = false;
      for (const [more, key] of stretchKeys(worded, at).entries()) {
        length += worded[at + more]!.length;
        isTelling ||=
          telling[at + more]! || more + 1 >= TELLING_LINES || (more > 0 && length >= TELLING_LENGTH);
        if (isTelling) distinctive.add(key);
        const known = places.get(key) ?? [];
        if (known.length < MOST_PLACES) known.push({ first, end: first + more + 1 });
        places.set(key, known);
      }
    }
  }
  return { places, distinctive, files };
}

interface Match extends Stretch {
  readonly places: readonly Stretch[];
  readonly distinctive: boolean;
}

/** The longest stretch of starter code at each point of a file. */
function matchesIn(worded: readonly WordedLine[], given: GivenCode): Match[] {
  const matches: Match[] = [];
  for (let first = 0; first < worded.length; first++) {
    const keys = stretchKeys(worded, first);
    const more = keys.findLastIndex((key) => given.places.has(key));
    if (more < 0) continue;
    const key = keys[more]!;
    matches.push({
      first,
      end: first + more + 1,
      places: given.places.get(key)!,
      distinctive: given.distinctive.has(key),
    });
    first += more;
  }
  return matches;
}

/**
 * The worded lines of a file that the starter files hold. An ordinary line, such as `return 0;`, counts only where
 * the starter code has it: next in order after or before a line that was found, and in no block of the student's own.
 */
export function givenLines(
  worded: readonly WordedLine[],
  { parents }: Blocks,
  given: GivenCode,
): Set<number> {
  const found = new Set<number>();
  const matches = matchesIn(worded, given);
  const placed = matches.map(({ distinctive, places }) => (distinctive ? places : undefined));
  const take = ({ first, end }: Stretch): void => {
    for (let at = first; at < end; at++) found.add(worded[at]!.number);
  };
  const follow = (
    order: readonly number[],
    gap: (from: Stretch, to: Stretch) => number,
    most: number,
  ): void => {
    let last: number | undefined;
    for (const at of order) {
      const match = matches[at]!;
      if (!placed[at] && last !== undefined) {
        const parent = parents[worded[match.first]!.number]!;
        const inPlace = parent < 0 || found.has(parent);
        const touches = gap(matches[last]!, match) === 0;
        const fits = (from: Stretch, to: Stretch): boolean =>
          given.files[from.first] === given.files[to.first] &&
          gap(from, to) >= 0 &&
          (inPlace ? gap(from, to) <= most : touches && gap(from, to) === 0);
        const next = placed[last]!.flatMap((from) => match.places.find((to) => fits(from, to)) ?? []);
        if (next.length > 0) placed[at] = next;
      }
      if (!placed[at]) continue;
      take(match);
      last = at;
    }
  };
  const order = [...matches.keys()];
  for (const at of order) if (placed[at]) take(matches[at]!);
  // Exact neighbours come first, so that a looser fit cannot take their place.
  follow(order.toReversed(), (from, to) => from.first - to.end, 0);
  const taken = new Set(placed.flatMap((places) => (places?.length === 1 ? covered(places[0]!) : [])));
  for (const [at, match] of matches.entries()) {
    if (!placed[at])
      matches[at] = { ...match, places: match.places.filter(({ first }) => !taken.has(first)) };
  }
  follow(order, (from, to) => to.first - from.end, MOST_SKIPPED);
  return found;
}

function covered({ first, end }: Stretch): number[] {
  return Array.from({ length: end - first }, (_, more) => first + more);
}
