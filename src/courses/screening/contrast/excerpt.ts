import { listedLines } from "../../../style/explanation/line-weights.ts";
import { commentLines } from "../../starter/comment-lines.ts";
import type { OwnFile } from "../own-work.ts";
import { nameWordsOf } from "./pairing.ts";
import type { Contrast } from "./schema.ts";

export type Excerpt = Contrast["screened"];

const MOST_LINES: number = 40;
export const LONGEST_LINE: number = 200;
/** Beginning where a function does is worth a few lines of code. */
const OPENING_WORTH: number = 4;

/** At most `length` characters, with an ellipsis where it was cut. */
export function truncated(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Where, from 0, the window of `most` lines with the most own code, and most in common with `counterpart`, starts. */
export function bestStart(
  lines: readonly string[],
  starter: ReadonlySet<number>,
  counterpart: string,
  most: number,
): number {
  if (lines.length <= most) return 0;
  const wanted = nameWordsOf(counterpart);
  const comments = new Set(commentLines(lines).map(({ number }) => number));
  const worth = lines.map((line, number) => {
    const words = starter.has(number) ? [] : [...nameWordsOf(line.slice(0, LONGEST_LINE))];
    if (words.length === 0) return 0;
    return comments.has(number) ? 0.3 : 1 + words.filter((word) => wanted.has(word)).length / words.length;
  });
  let best = { start: 0, score: -1 };
  for (let start = lines.length - 1, total = 0; start >= 0; start--) {
    total += worth[start]! - (worth[start + most] ?? 0);
    const opens = /^\s{0,4}\w/.test(lines[start]!) && !lines[start - 1]?.trim();
    const score = total + (opens && total > 0.1 ? OPENING_WORTH / (1 + lines[start]!.search(/\S/) / 4) : 0);
    if (score >= best.score) best = { start, score };
  }
  return best.start;
}

/** The window of a file with the most own code, and the most in common with the text that it will stand beside. */
export function excerptOf(file: OwnFile, counterpart: string): Excerpt {
  const lines = listedLines(file.source);
  const start = bestStart(lines, file.starterLines, counterpart, MOST_LINES);
  const window = lines.slice(start, start + MOST_LINES);
  const isVisible = (line: string): boolean => line.trim() !== "";
  const first = start + Math.max(0, window.findIndex(isVisible));
  return {
    assignment: file.assignment,
    file: file.name,
    firstLine: first + 1,
    lines: lines.slice(first, start + window.findLastIndex(isVisible) + 1).map((text, at) => ({
      text: truncated(text, LONGEST_LINE),
      ...(file.starterLines.has(first + at) && { starter: true }),
    })),
  };
}
