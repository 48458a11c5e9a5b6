import { normaliseSource } from "../../core/document.ts";
import type { Edit } from "../../syntax/edits.ts";

/** A source being edited, which remembers the line of the original that each character came from. */
export interface TrackedText {
  /** With line feeds alone, and no byte order mark. */
  readonly text: string;
  readonly lines: Int32Array;
}

export function tracked(source: string): TrackedText {
  const text = normaliseSource(source);
  const lines = new Int32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; at++) lines[at] = text[at] === "\n" ? line++ : line;
  return { text, lines };
}

/** The edits must not overlap. */
export function edited(current: TrackedText, edits: readonly Edit[]): TrackedText {
  const growth = edits.reduce((total, { start, end, text }) => total + text.length - (end - start), 0);
  const lines = new Int32Array(current.lines.length + growth);
  const pieces: string[] = [];
  let [read, written] = [0, 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    pieces.push(current.text.slice(read, start), text);
    lines.set(current.lines.subarray(read, start), written);
    written += start - read;
    lines.fill(current.lines[start]!, written, written + text.length);
    written += text.length;
    read = end;
  }
  lines.set(current.lines.subarray(read), written);
  return { text: pieces.join("") + current.text.slice(read), lines };
}

/** The text, with the byte order mark and the line endings of the source that it came from. */
export function savedLike(source: string, { text, lines }: TrackedText): string {
  const endings = source.match(/\r\n?|\n/g) ?? [];
  const mark = source.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + text.replace(/\n/g, (_, at: number) => endings[lines[at]! - 1] ?? endings.at(-1) ?? "\n");
}
