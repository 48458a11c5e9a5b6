import type { Span } from "../../syntax/parser.ts";
import { type NoteHabit, placeOf } from "./catalogue.ts";

const TAB = 9;
const SPACE = 32;
const LONG_LINE = 80;

function isBlank(code: number): boolean {
  return code === SPACE || code === TAB;
}

/** How lines start and end. A line that continues one of `passages`, a string or a comment, is not code. */
export function noteLines(text: string, passages: readonly Span[], note: NoteHabit): void {
  /** The indent of the last line with text. It is -1 if there is no such line, or if its indent has a tab. */
  let lastWidth = -1;
  let blanks = -1;
  for (let start = 0, end = 0, passage = 0; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    while (passage < passages.length && passages[passage]!.end <= start) passage++;
    if (passage < passages.length && passages[passage]!.start < start) continue;
    let first = start;
    let hasTab = false;
    for (; first < end && isBlank(text.charCodeAt(first)); first++) hasTab ||= text.charCodeAt(first) === TAB;
    if (first === end) {
      note(placeOf["spaces-on-blank"], end > start);
      if (blanks >= 0) blanks++;
      continue;
    }
    if (blanks >= 0) note(placeOf["blank-after-line"], blanks > 0);
    if (blanks > 0) note(placeOf["several-blanks"], blanks > 1);
    blanks = 0;
    const width = hasTab ? -1 : first - start;
    if (first > start) note(placeOf["tab-indent"], text.charCodeAt(start) === TAB);
    if (lastWidth >= 0 && width > lastWidth) {
      note(placeOf["indent-two"], width - lastWidth === 2);
      note(placeOf["indent-four"], width - lastWidth === 4);
    }
    lastWidth = width;
    note(placeOf["trailing-space"], isBlank(text.charCodeAt(end - 1)));
    note(placeOf["long-line"], end - start > LONG_LINE);
  }
  if (text !== "") note(placeOf["final-newline"], text.endsWith("\n"));
}

const COMMENT_MARK = /\/\/+!?|\/\*+!?|#+(?!!)/y;

export function noteComments(text: string, comments: readonly Span[], note: NoteHabit): void {
  for (const { start, end } of comments) {
    COMMENT_MARK.lastIndex = start;
    // Documentation strings and #! lines are not written as comments are.
    if (!COMMENT_MARK.test(text)) continue;
    const next = COMMENT_MARK.lastIndex;
    if (text[start] === "/") note(placeOf["block-comment"], text[start + 1] === "*");
    if (next < end && text[next] !== "\n") note(placeOf["space-in-comment"], isBlank(text.charCodeAt(next)));
    let before = start - 1;
    while (before >= 0 && isBlank(text.charCodeAt(before))) before--;
    note(placeOf["comment-beside-code"], before >= 0 && text[before] !== "\n");
  }
}
