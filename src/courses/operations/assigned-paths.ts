// Reads the values of options that take `[ASSIGNMENT=]PATH`. The runner hashes these inputs through the ledger.

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { InputError } from "../../core/errors.ts";
import { tidyName } from "../../platform/intake/assemble.ts";
import { withoutFormatEnding } from "../../platform/intake/tree/format.ts";
import type { Course } from "../course.ts";

export interface AssignedPath {
  /** The assignment's position in the course. */
  readonly assignment: number;
  readonly path: string;
}

export function isSameName(left: string, right: string): boolean {
  return tidyName(left).toLowerCase() === tidyName(right).toLowerCase();
}

/** The position of the assignment with that name, or with an export of that name. It is -1 if there is none. */
export function assignmentNamed(text: string, { assignments }: Course): number {
  return assignments.findIndex(({ name, path, joined = [] }) => {
    const files = [path, ...joined].flatMap((each) => [
      each,
      basename(each),
      withoutFormatEnding(basename(each)),
    ]);
    return [name, ...files].some((each) => isSameName(each, text));
  });
}

/** A bare path belongs to the assignment at `unnamed`. A path that exists is taken whole, even with a `=` in it. */
export function assignedPaths(
  flag: string,
  values: readonly string[],
  course: Course,
  unnamed: number,
): AssignedPath[] {
  return values.map((text) => {
    const signs = [...text.matchAll(/=/g)].map(({ index }) => index);
    if (signs.length === 0 || existsSync(text)) return { assignment: unnamed, path: text };
    const named = signs
      .map((at) => ({ assignment: assignmentNamed(text.slice(0, at), course), path: text.slice(at + 1) }))
      .find(({ assignment }) => assignment >= 0);
    if (named?.path) return named;
    if (named) throw new InputError([`${flag} ${text}: no path follows the name.`, "Give ASSIGNMENT=PATH."]);
    throw new InputError([
      `${flag} ${text}: there is no such path, and no assignment "${text.slice(0, signs[0])}".`,
      `Give PATH or ASSIGNMENT=PATH, with one of: ${course.assignments.map(({ name }) => name).join(", ")}.`,
    ]);
  });
}
