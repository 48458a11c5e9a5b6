import type { AuthoredDocument } from "../../core/document.ts";
import { hashText, mix } from "../../core/hash.ts";
import { KeyIndex } from "../../core/key-index.ts";
import { indicesByValue } from "../../core/lists.ts";
import type { Span } from "../parser.ts";
import type { Edit } from "./edits.ts";

/** Fewer lines, or fewer characters besides blanks, are a habit that anyone may type afresh. */
const RUN_LINES: number = 4;
const RUN_CHARACTERS: number = 48;
const FILES_OF_ONE_AUTHOR: number = 3;
const MANY_AUTHORS: number = 5;

/** Consecutive lines that hold words. Blank lines and lone brackets between them do not count. */
export interface LineRun extends Span {
  readonly hash: number;
}

/** Every run in a text, overlapping and in order. Spacing plays no part in the hashes. */
export function lineRunsOf(text: string): LineRun[] {
  const runs: LineRun[] = [];
  const lines: { start: number; hash: number; length: number }[] = [];
  for (let start = 0, at = 0; start < text.length; start = ++at) {
    let hash = hashText("");
    let length = 0;
    let hasWord = false;
    for (let code = text.charCodeAt(at); at < text.length && code !== 10; code = text.charCodeAt(++at)) {
      if (code <= 32) continue;
      hash = mix(hash, code);
      length++;
      hasWord ||= code > 127 || ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);
    }
    if (!hasWord) continue;
    lines.push({ start, hash, length });
    if (lines.length > RUN_LINES) lines.shift();
    if (lines.length < RUN_LINES || lines.reduce((total, line) => total + line.length, 0) < RUN_CHARACTERS)
      continue;
    runs.push({
      start: lines[0]!.start,
      end: Math.min(at + 1, text.length),
      hash: lines.reduce((joint, line) => mix(joint, line.hash), 0),
    });
  }
  return runs;
}

/** The hashes of runs that one author, or many, paste from file to file. Fit it on training files only. */
export function findBoilerplate(
  documents: readonly Pick<AuthoredDocument, "author" | "source">[],
): Set<number> {
  const found = new Set<number>();
  const index = new KeyIndex();
  const authorCounts: number[] = [];
  for (const files of indicesByValue(documents.map(({ author }) => author)).values()) {
    const fileCounts = new Map<number, number>();
    for (const file of files) {
      for (const hash of new Set(lineRunsOf(documents[file]!.source).map((run) => run.hash)))
        fileCounts.set(hash, (fileCounts.get(hash) ?? 0) + 1);
    }
    const enough = files.length === 2 ? 2 : FILES_OF_ONE_AUTHOR;
    for (const [hash, count] of fileCounts) {
      const number = index.add(hash);
      authorCounts[number] = (authorCounts[number] ?? 0) + 1;
      if (count >= enough || authorCounts[number] >= MANY_AUTHORS) found.add(hash);
    }
  }
  return found;
}

/** The stretches of whole lines that known runs cover. */
export function pastedSpans(text: string, boilerplate: ReadonlySet<number>): Span[] {
  const spans: Span[] = [];
  for (const { start, end, hash } of lineRunsOf(text)) {
    if (!boilerplate.has(hash)) continue;
    const last = spans.at(-1);
    if (last && start <= last.end) spans[spans.length - 1] = { start: last.start, end };
    else spans.push({ start, end });
  }
  return spans;
}

/** Lines that open or close a block or a comment which goes on outside them. */
function framingLines(lines: readonly string[], following: string): Set<number> {
  const framing = new Set<number>();
  const open: number[] = [];
  for (const [number, line] of lines.entries()) {
    for (const [mark] of line.matchAll(/[{}]|\/\*|\*\//g)) {
      if (mark === "{" || mark === "/*") open.push(number);
      else if (open.pop() === undefined) framing.add(number);
    }
  }
  let depth = /^[ \t]*(?=\S)/m.exec(following)?.[0].length ?? 0;
  for (let number = lines.length - 1; number >= 0; number--) {
    const indent = lines[number]!.search(/\S/);
    if (indent < 0 || indent >= depth || !lines[number]!.trimEnd().endsWith(":")) continue;
    framing.add(number);
    depth = indent;
  }
  return new Set([...framing, ...open]);
}

/** Takes out pasted lines, but for those that frame the code that stays: a formatter needs them. */
export function boilerplateEdits(text: string, boilerplate: ReadonlySet<number>): Edit[] {
  return pastedSpans(text, boilerplate).flatMap((span) => {
    const lines = text.slice(span.start, span.end).split(/(?<=\n)/);
    const framing = framingLines(lines, text.slice(span.end, span.end + 1000));
    let end = span.start;
    return lines.flatMap((line, number) => {
      end += line.length;
      return framing.has(number) ? [] : [{ start: end - line.length, end, text: "" }];
    });
  });
}
