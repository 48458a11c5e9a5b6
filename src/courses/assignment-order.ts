// The order of a course's assignments, as their dates and names show it.

export interface Placed {
  readonly name: string;
  /** The median time of handing in, in milliseconds. */
  readonly instant?: number;
}

/** Longer numbers are a system's ids, which say less than the number of the lab. */
const LONGEST_COUNT: number = 4;

interface Numbered {
  /** The name without its numbers and punctuation. */
  readonly words: string;
  readonly numbers: readonly string[];
}

/** A browser calls a second download of `submissions` `submissions (1)`, so the first is number 0. */
function numbered(name: string): Numbered {
  const copy = /\s?\((\d+)\)$/.exec(name);
  const stem = name.slice(0, copy?.index).toLowerCase();
  return {
    words: stem.replace(/\d+/g, "#").replace(/[^\p{L}#]/gu, ""),
    numbers: [...(stem.match(/\d+/g) ?? []), copy?.[1] ?? "0"],
  };
}

const NUMBERED_TASK: RegExp =
  /(?<![a-z])(lab|hw|homework|assignment|task|problem|proj|project|exercise|ex|pset|quiz|week)[ _.-]*(\d{1,2})(?!\d)/gi;

/**
 * The task that a name states, as "CS1-Lab 10 Trees" states lab 10, and the text before it. A name with two, such as
 * "hw1-lab02", states none, since one of them may be a section.
 */
export function statedTask(name: string): { opening: string; kind: string; number: number } | undefined {
  const [match, another] = name.toLowerCase().matchAll(NUMBERED_TASK);
  if (match === undefined || another !== undefined) return undefined;
  return { opening: match.input.slice(0, match.index), kind: match[1]!, number: Number(match[2]) };
}

function tasksRunBackwards(first: string, second: string): boolean {
  const [a, b] = [statedTask(first), statedTask(second)];
  return a !== undefined && a.opening === b?.opening && a.kind === b.kind && a.number > b.number;
}

/** Whether two names differ only in a title or in numbers, and those numbers are higher in the first. */
function namesRunBackwards(first: string, second: string): boolean {
  const [a, b] = [numbered(first), numbered(second)];
  if (a.words !== b.words) return tasksRunBackwards(first, second);
  const steps = a.numbers
    .map((number, index) => ({ number, step: Number(b.numbers[index]) - Number(number), index }))
    .filter(({ step }) => step !== 0);
  const inName = steps.filter(({ index }) => index < a.numbers.length - 1);
  const counts = inName.filter(({ number }) => number.length <= LONGEST_COUNT);
  const telling = [counts, inName, steps].find((some) => some.length > 0);
  return telling?.every(({ step }) => step < 0) ?? false;
}

/** Dates outweigh names. */
export function runsBackwards(first: Placed, second: Placed): "dates" | "names" | undefined {
  const gap = (second.instant ?? Number.NaN) - (first.instant ?? Number.NaN);
  if (gap < 0) return "dates";
  return !(gap > 0) && namesRunBackwards(first.name, second.name) ? "names" : undefined;
}

/** Oldest first. An assignment that nothing places keeps its position. */
export function oldestFirst<T extends Placed>(assignments: readonly T[]): T[] {
  const order = [...assignments];
  for (let first = 0; first < order.length; first++) {
    for (let second = first + 1; second < order.length; second++)
      if (runsBackwards(order[first]!, order[second]!))
        [order[first], order[second]] = [order[second]!, order[first]!];
  }
  return order;
}
