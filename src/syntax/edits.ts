import type { Span } from "./parser.ts";

/** A replacement for part of a text. */
export interface Edit extends Span {
  readonly text: string;
}

/** Of edits that overlap, the one that starts first, or else the longer, replaces the others. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = [];
  let at = 0;
  for (const edit of [...edits].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (edit.start >= at) pieces.push(text.slice(at, edit.start), edit.text);
    at = Math.max(at, edit.end);
  }
  return pieces.join("") + text.slice(at);
}
