import type { WordedLine } from "./lines.ts";

/** How a file's lines nest, read without a grammar. Each array is over all lines, with -1 for none. */
export interface Blocks {
  /** The worded line that heads the block which the line is in. */
  readonly parents: Int32Array;
  /** The worded line that the line's last bracket belongs to. */
  readonly owners: Int32Array;
}

/** Brackets, and the short strings and the comments whose brackets do not count. */
const BRACKETS: RegExp = /"(?:[^"\\]|\\.){0,200}"|'\\?.'|\/\/.*|#\s.*|[{}()[\]]/g;

export function blocksOf(lines: readonly string[], worded: readonly WordedLine[]): Blocks {
  const parents = new Int32Array(lines.length).fill(-1);
  const owners = new Int32Array(lines.length).fill(-1);
  const open: number[] = [];
  const indented: { number: number; indent: number }[] = [];
  let latest = -1;
  for (let number = 0, next = 0; number < lines.length; number++) {
    const text = lines[number]!;
    if (worded[next]?.number === number) {
      next++;
      latest = number;
      const indent = text.search(/\S/);
      while (indented.length > 0 && indented.at(-1)!.indent >= indent) indented.pop();
      parents[number] = Math.max(open.at(-1) ?? -1, indented.at(-1)?.number ?? -1);
      indented.push({ number, indent });
    }
    for (const mark of text.match(BRACKETS) ?? []) {
      if (mark.length > 1) continue;
      if ("{([".includes(mark)) {
        // A brace on a line of its own, or after a wrapped heading, belongs to that heading.
        owners[number] = latest;
        open.push(latest);
      } else owners[number] = open.pop() ?? -1;
    }
  }
  return { parents, owners };
}

/** Adds the lines without words that go with starter lines: their brackets, comment marks and the gaps between. */
export function addWordlessLines(
  starter: Set<number>,
  lines: readonly string[],
  worded: readonly WordedLine[],
  { owners }: Blocks,
): void {
  for (let next = 0; next <= worded.length; next++) {
    const before = worded[next - 1]?.number ?? -1;
    const after = worded[next]?.number ?? lines.length;
    const enclosed = (before < 0 || starter.has(before)) && (after === lines.length || starter.has(after));
    for (let number = before + 1; number < after; number++) {
      const mark = lines[number]!.trim();
      const owner = mark.startsWith("/*") ? after : mark.endsWith("*/") ? before : owners[number]!;
      // What follows the last line end is no line.
      if (number === lines.length - 1 && lines[number] === "") continue;
      if (owner < 0 ? enclosed : starter.has(owner)) starter.add(number);
    }
  }
}
