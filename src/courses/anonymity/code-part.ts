import { commentLines } from "../starter/comment-lines.ts";

/** Where a comment or a string may begin. Taking code for one only hides a little more. */
const NOT_CODE: RegExp = /["'`]|\/[/*]|#(?!include|define)|--\s|^\s*[*%;!]/;
/** A line with none of these may be prose, within a comment that began above an excerpt. */
const CODE_MARK: RegExp = /[;=({[]|:\s*$|^\s*(?:return|import|from|#\w+)\b/;

/** The beginning of each line, as far as it is surely code. */
export function codeParts(lines: readonly string[]): string[] {
  const comments = new Set(commentLines(lines).map(({ number }) => number));
  return lines.map((line, number) => {
    const code = line.split(NOT_CODE, 1)[0]!;
    return !comments.has(number) && CODE_MARK.test(code) ? code : "";
  });
}
