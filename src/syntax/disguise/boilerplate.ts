import type { AuthoredDocument } from "../../core/document.ts";
import { hashText, mix } from "../../core/hash.ts";
import { groupedBy } from "../../core/lists.ts";
import type { Edit } from "../edits.ts";
import {
  coveredStretches,
  findRuns,
  type KeyedLine,
  type LineRun,
  RunIndex,
  type RunSize,
} from "../repeated-lines.ts";

/** Fewer lines, or fewer characters besides blanks, are a habit that anyone may type afresh. */
const RUN_SIZE: RunSize = { fewestLines: 4, mostLines: 4, fewestCharacters: 48 };
const FILES_OF_ONE_AUTHOR: number = 3;
const MANY_AUTHORS: number = 5;

/** The runs of lines that hold words, by their place in the text. Spacing, blank lines and lone brackets play no part. */
export function wordedRuns(text: string): LineRun[] {
  const lines: KeyedLine[] = [];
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
    if (hasWord) lines.push({ start, end: Math.min(at + 1, text.length), key: hash, length });
  }
  return findRuns(lines, RUN_SIZE);
}

/** The hashes of runs that one author, or many, paste from file to file. Fit it on training files only. */
export function findBoilerplate(
  documents: readonly Pick<AuthoredDocument, "author" | "source">[],
): Set<number> {
  const found = new Set<number>();
  const byAuthor = new RunIndex();
  for (const files of groupedBy(documents, ({ author }) => author).values()) {
    const byFile = new RunIndex();
    for (const { source } of files) byFile.add(wordedRuns(source).map(({ key }) => key));
    byAuthor.add(byFile.keys);
    const enough = files.length === 2 ? 2 : FILES_OF_ONE_AUTHOR;
    for (const key of byFile.keys) {
      if (byFile.holders(key) >= enough || byAuthor.holders(key) >= MANY_AUTHORS) found.add(key);
    }
  }
  return found;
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
  return coveredStretches(wordedRuns(text), (key) => boilerplate.has(key)).flatMap((span) => {
    const lines = text.slice(span.start, span.end).split(/(?<=\n)/);
    const framing = framingLines(lines, text.slice(span.end, span.end + 1000));
    let end = span.start;
    return lines.flatMap((line, number) => {
      end += line.length;
      return framing.has(number) ? [] : [{ start: end - line.length, end, text: "" }];
    });
  });
}
