import { isAbsolute, relative, sep } from "node:path";
import type { Document } from "../../../core/document.ts";
import { grouped } from "../../../core/wording.ts";
import { MOST_CHANGED_LINES, unifiedDiff } from "../../changes/diff.ts";
import { withLineEndsOf } from "../../changes/line-ends.ts";
import type { Change } from "../../changes/schema.ts";
import type { Origin } from "./origins.ts";
import { openSourceFile, replaceSourceFile } from "./source-file.ts";

/** A rewrite, set against the file as it is saved. */
export interface Staged extends Required<Pick<Change, "diff" | "applies">> {
  /** Writes the file, or returns the reason why it did not. */
  write(): Promise<string | undefined>;
}

/** Why reading may have lost some of the text, if it may. */
export function lossIn({ source }: Document, { path, unwritable }: Origin): string | undefined {
  if (!source.includes("\uFFFD")) return undefined;
  if (unwritable) return "it holds U+FFFD, the mark of bytes that were not UTF-8, which a rewrite would lose";
  const file = openSourceFile(path, source);
  return typeof file === "string" ? file : undefined;
}

/** Neither `patch` nor `git apply` follows a link, or a path that leaves the working folder. */
function pathInDiff(realPath: string): string {
  const below = relative(process.cwd(), realPath);
  return (below.startsWith(`..${sep}`) || isAbsolute(below) ? realPath : below).replaceAll(sep, "/");
}

/** Prepares a rewrite's diff and its writing, or returns the reason why it cannot be offered. */
export function stage(
  { id, source }: Document,
  { path, unwritable }: Origin,
  rewritten: string,
): Staged | string {
  const plain = unifiedDiff(id, source, rewritten);
  if (plain === undefined)
    return `its rewrite changes more than ${grouped(MOST_CHANGED_LINES)} lines, which is the limit`;
  if (unwritable) return { diff: plain, applies: false, write: async () => unwritable };
  const file = openSourceFile(path, source);
  if (typeof file === "string") return file;
  const [marks] = /^\uFEFF{0,2}/.exec(file.text)!;
  const text = marks + withLineEndsOf(file.text.slice(marks.length), rewritten);
  // `patch` and `git apply` work on bytes, and only LF ends a line for them.
  const isPatchable = file.encoding === "utf-8" && !/\r(?!\n)/.test(file.text);
  const exact = isPatchable ? unifiedDiff(pathInDiff(file.realPath), file.text, text) : undefined;
  return { diff: exact ?? plain, applies: exact !== undefined, write: () => replaceSourceFile(file, text) };
}
