import { fstatSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/errors.ts";

export function outputFailure({ errno, message }: NodeJS.ErrnoException): InputError {
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return new InputError([
    `Standard output could not be written in full: ${cause}.`,
    "Free some space, or send it somewhere else.",
  ]);
}

/** Prints a line or more of results. */
export function print(text: string): void {
  if (!fstatSync(1).isFile()) {
    process.stdout.write(`${text}\n`);
    return;
  }
  // Node's own stream says nothing when a disk fills part of the way through a write.
  try {
    writeFileSync(1, `${text}\n`);
  } catch (error) {
    throw outputFailure(error as NodeJS.ErrnoException);
  }
}
