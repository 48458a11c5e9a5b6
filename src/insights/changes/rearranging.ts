import { range } from "../../core/lists.ts";
import type { TaskInput } from "../../core/running.ts";

const MOST_ROTATIONS = 3;
const MOST_IN_ALL = 15;
const LONGEST_LINE = 200;

function orders(words: readonly string[]): string[] {
  return [words, words.toReversed()].flatMap((each) =>
    range(Math.min(words.length, MOST_ROTATIONS)).map((turn) =>
      [...each.slice(turn), ...each.slice(0, turn)].join(" "),
    ),
  );
}

/**
 * More inputs, made by rotating and reversing the numbers on each one's last line, where no later line depends on
 * them. A few samples seldom reach every branch, and the original can say what the output should be.
 */
export function rearrangements(inputs: readonly TaskInput[]): TaskInput[] {
  const seen = new Set(inputs.map(({ stdin }) => stdin));
  const made: TaskInput[] = [];
  for (const { name, stdin } of inputs) {
    const end = stdin.trimEnd().length;
    const start = stdin.lastIndexOf("\n", end - 1) + 1;
    const words = stdin.slice(start, end).split(" ");
    if (end - start > LONGEST_LINE || !words.every((word) => /^-?\d+(\.\d+)?$/.test(word))) continue;
    for (const line of orders(words)) {
      const changed = stdin.slice(0, start) + line + stdin.slice(end);
      if (!seen.has(changed)) made.push({ name: `${name} with its last line as "${line}"`, stdin: changed });
      seen.add(changed);
    }
  }
  return made.slice(0, MOST_IN_ALL);
}
