import { type CommentLine, commentLines } from "./comment-lines.ts";

/** The line, from 0, at which the header ends. Imports may stand within it. */
export function firstCodeLine(lines: readonly string[], comments: readonly CommentLine[]): number {
  const commented = new Set(comments.map(({ number }) => number));
  const first = lines.findIndex(
    (line, number) =>
      !commented.has(number) && /\w/.test(line) && !/^(?:import|from|package|using|use)\b/.test(line),
  );
  return first < 0 ? lines.length : first;
}

export function headerOf(lines: readonly string[]): CommentLine[] {
  const comments = commentLines(lines);
  const end = firstCodeLine(lines, comments);
  return comments.filter(({ number }) => number < end);
}

/**
 * What one student's headers say word for word in two submissions or more, each a list of texts. Such a line is
 * pasted, into a ghost-writer's files too, and a long one would outweigh the code.
 */
export function repeatedHeaderLines(submissions: readonly (readonly string[])[]): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const sources of submissions) {
    const texts = sources.flatMap((source) => headerOf(source.split("\n")).map(({ text }) => text));
    for (const text of new Set(texts)) (seen.has(text) ? repeated : seen).add(text);
  }
  return repeated;
}
