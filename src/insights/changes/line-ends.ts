import { diffArrays } from "diff";
import { MOST_CHANGED_LINES } from "./diff.ts";

const LINE_END: RegExp = /\r\n?|\n/g;

/** Ends `text` with a line break if and only if `original` ends with one. Both have LF line ends. */
export function withFinalBreakOf(original: string, text: string): string {
  if (original.endsWith("\n")) return text === "" || text.endsWith("\n") ? text : `${text}\n`;
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}

/** For each new line, the old line that it is, replaces or follows. A line that only moved sideways is itself. */
function origins(before: readonly string[], after: readonly string[]): number[] {
  const bare = (lines: readonly string[]): string[] => lines.map((line) => line.trim());
  const changes = diffArrays(bare(before), bare(after), { maxEditLength: MOST_CHANGED_LINES })!;
  const found: number[] = [];
  let next = 0;
  let replaced = 0;
  for (const { added, removed, count } of changes) {
    for (let at = 0; at < count && !removed; at++)
      found.push(added ? Math.max(0, Math.min(next - replaced + at, next - 1)) : next + at);
    replaced = removed ? count : 0;
    if (!added) next += count;
  }
  return found;
}

/** Gives `text`, which has LF line ends and a diff within the limit, the line ends of `saved`, line by line. */
export function withLineEndsOf(saved: string, text: string): string {
  const ends: readonly string[] = saved.match(LINE_END) ?? [];
  if (new Set(ends).size <= 1) return text.replaceAll("\n", ends[0] ?? "\n");
  const lines = text.split("\n");
  const from = origins(saved.split(LINE_END), lines);
  let end = "";
  return lines
    .map((line, at) => {
      if (at === lines.length - 1) return line;
      const own = ends[from[at]!] ?? ends.at(-1)!;
      // A CR and then a bare LF would read as one line end.
      end = end === "\r" && line === "" && own === "\n" ? end : own;
      return line + end;
    })
    .join("");
}
