import { posix } from "node:path";
import type { Document } from "../../../core/document.ts";
import { headingKey } from "../../../platform/intake/table/columns.ts";

/** What a source's labels and name say of its place on Codeforces. */
export interface SourceHints {
  /** The handle is in lower case, since Codeforces ignores case. */
  readonly handle?: string;
  readonly submission?: number;
  /** Such as 1459B. */
  readonly problem?: string;
}

const HANDLE: RegExp = /^[\w.-]{1,40}$/;
/** Contests have at most six digits, and so have only the submissions of the site's first years. */
const SUBMISSION_IN_NAME: RegExp = /(?<!\d)\d{7,12}(?!\d)/;
/** At the start, so that "lab2a" and a handle such as "k9x" are no problems. */
const PROBLEM: RegExp = /^(?:(?:cf|codeforces|problem)[ _-]?)?(\d{1,6})[ _/-]?([a-z]\d?)(?![a-z\d])/i;

function problemIn(text: string): string | undefined {
  const [, contest, index] = PROBLEM.exec(text) ?? [];
  return index && `${Number(contest)}${index.toUpperCase()}`;
}

export function hintsIn({ id, author, task, attributes = {} }: Document): SourceHints {
  // A record without an id is known by its file and line, which are no clues.
  const { dir, name } = posix.parse(/:\d+$/.test(id) ? "" : id);
  const stated = Object.entries(attributes).find(([key]) => /^submission(id)?$/.test(headingKey(key)))?.[1];
  const digits =
    stated === undefined ? SUBMISSION_IN_NAME.exec(name) : /^\s*\d{1,12}(?=(\.0+)?\s*$)/.exec(stated);
  const folder = posix.basename(dir);
  const place = /^\d+$/.test(folder) && folder !== author ? `${folder}/${name}` : name;
  const fromName = problemIn(name) ?? problemIn(place);
  return {
    handle: HANDLE.exec(author?.normalize("NFKC").toLowerCase() ?? "")?.[0],
    submission: digits ? Number(digits[0]) : undefined,
    problem: task === undefined ? fromName : problemIn(task),
  };
}
