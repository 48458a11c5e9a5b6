import type { Span } from "../../../syntax/parser.ts";
import { type Masked, mask } from "../mask.ts";

const OPENER: RegExp =
  /\/[/*]|(?:\b(?:u8|[uUL])?R"([^\s()\\]{0,16})\()|(?:\b(?:u8|[uUL]))?["']|\b\d\w{0,99}(?:'\w{1,99}){1,99}/g;

/** Where a line comment or a quoted literal ends. A backslash carries either over a line end. */
function endOfRun(text: string, from: number, closer: string): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === "\n") return at;
    if (text[at] === closer) return at + 1;
    if (text[at] === "\\" && (closer !== "\n" || text[at + 1] === "\n")) at++;
  }
  return text.length;
}

function endOf(text: string, from: number, closer: string): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at + closer.length;
}

/** C and C++ are read without the tree, which does not look into a directive. */
export function maskPreprocessed(text: string): Masked {
  const literals: Span[] = [];
  const comments: Span[] = [];
  OPENER.lastIndex = 0;
  for (let match = OPENER.exec(text); match; match = OPENER.exec(text)) {
    const { 0: opener, 1: delimiter, index: start } = match;
    const from = OPENER.lastIndex;
    if (/^\d/.test(opener)) continue;
    let end: number;
    if (opener === "/*") end = endOf(text, from, "*/");
    else if (delimiter !== undefined) end = endOf(text, from, `)${delimiter}"`);
    else end = endOfRun(text, from, opener === "//" ? "\n" : opener.at(-1)!);
    (opener[0] === "/" ? comments : literals).push({ start, end });
    OPENER.lastIndex = end;
  }
  return mask(text, literals, comments);
}
