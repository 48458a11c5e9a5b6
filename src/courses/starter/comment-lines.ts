/** What a line that is all comment says, without the marks around it. */
export interface CommentLine {
  readonly number: number;
  /** Where `text` begins in the line. */
  readonly column: number;
  readonly text: string;
  /** Whether the line opens or closes a comment of several lines, and so cannot go alone. */
  readonly frames: boolean;
}

const LONGEST: number = 300;
const LINE_COMMENT: RegExp = /^\s*(?:\/\/|#|--\s|%|;)/;
const OPENING: RegExp = /^\s*(\/\*|"""|'''|<!--|\(\*\s|\{-\s)/;
const CLOSINGS: Readonly<Record<string, string>> = { "/*": "*/", "<!--": "-->", "(*": "*)", "{-": "-}" };
const TRIPLE_QUOTES: RegExp = /"""|'''/g;

/** Read without a grammar, so that it serves any language, broken code and excerpts alike. */
export function commentLines(lines: readonly string[]): CommentLine[] {
  const found: CommentLine[] = [];
  let closing: string | undefined;
  let inString = false;
  for (const [number, line] of lines.entries()) {
    const opening = closing ? null : OPENING.exec(line);
    const wasOpen = closing !== undefined;
    if (opening) closing = CLOSINGS[opening[1]!.trim()] ?? opening[1]!;
    let isComment = closing ? !inString : LINE_COMMENT.test(line);
    if (closing) {
      const end = line.indexOf(closing, opening?.[0].length ?? 0);
      if (end >= 0) {
        isComment &&= line.slice(end + closing.length).trim() === "";
        closing = undefined;
        inString = false;
      }
    } else if (!isComment) {
      const quotes = line.match(TRIPLE_QUOTES) ?? [];
      inString = quotes.length % 2 === 1;
      if (inString) closing = quotes[0];
    }
    if (!isComment || line.length > LONGEST) continue;
    const column = line.search(/[^\s/*#%;!"'<({|=-]/);
    if (column < 0) continue;
    const text = line.slice(column).replace(/(?:[\s*/#|=-]|"""|'''|-->)+$/, "");
    found.push({ number, column, text, frames: wasOpen !== (closing !== undefined) });
  }
  return found;
}
