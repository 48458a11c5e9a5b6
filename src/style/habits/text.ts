/** Letters, digits and underscores, as in Python's `\w`. With no bound, a run of millions overflows V8's stack. */
const WORD: RegExp = /[\p{L}\p{N}_]{1,100000}/gu;
const TOKEN: RegExp = /[\p{L}\p{N}_]{1,100000}|\S/gu;

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Words, and every other visible character on its own. */
export function wordsAndMarksOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

/** The length in code points. */
export function lengthOf(text: string): number {
  return text.length - countOf(/[\ud800-\udbff][\udc00-\udfff]/g, text);
}

/** A final line break starts no line. */
export function linesOf(text: string): string[] {
  const lines = text.split("\n");
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** A share of nothing is 0. */
export function safeShare(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
