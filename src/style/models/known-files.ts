import { fromHex, toHex } from "@exodus/bytes/hex.js";
import { editRows } from "../../core/arrays.ts";
import { pick } from "../../core/lists.ts";
import { habits } from "../habits/catalogue.ts";
import type { KnownWork } from "./known-work.ts";

/** The enrolled files, in the learner's order. Never their text. */
export type KnownFiles = {
  readonly ids: readonly string[];
  readonly languages: readonly string[];
  /** Positions in the model's `authors`. */
  readonly labels: Int32Array;
  /** 1 for a file that the weights were learned from, 0 for one enrolled later. */
  readonly trained: Uint8Array;
  /** SHA-256 of each text, 32 bytes a file. */
  readonly digests: Uint8Array;
  /** The habits that were counted. A later release may know more. */
  readonly habitNames: readonly string[];
  /** For each file and habit, the times that it was followed and the chances. */
  readonly habitCounts: Uint16Array;
};

const DIGEST_BYTES = 32;

export const currentHabitNames: readonly string[] = habits.map((habit) => habit.name);

/** Rearranges a file's habit counts into the order of a model's `names`. */
export function habitsNamed(names: readonly string[]): (counts: Uint16Array) => number[] {
  const cells = names.flatMap((name) => {
    const place = currentHabitNames.indexOf(name);
    return [2 * place, 2 * place + 1];
  });
  return (counts) => cells.map((cell) => counts[cell] ?? 0);
}

export function describeFiles(
  works: readonly KnownWork[],
  labels: readonly number[],
  trained: boolean,
  habitNames: readonly string[] = currentHabitNames,
): KnownFiles {
  const countsOf = habitsNamed(habitNames);
  const habitCounts = new Uint16Array(works.length * habitNames.length * 2);
  for (const [file, work] of works.entries())
    habitCounts.set(countsOf(work.habits), file * habitNames.length * 2);
  return {
    ids: works.map((work) => work.id),
    languages: works.map((work) => work.language),
    labels: Int32Array.from(labels),
    trained: new Uint8Array(works.length).fill(Number(trained)),
    digests: fromHex(works.map((work) => work.digest).join("")),
    habitNames,
    habitCounts,
  };
}

export function digestAt({ digests }: KnownFiles, file: number): string {
  return toHex(digests.subarray(file * DIGEST_BYTES, (file + 1) * DIGEST_BYTES));
}

/** The files at `kept` and then those `added`, under new labels. */
export function editFiles(
  files: KnownFiles,
  kept: readonly number[],
  added: KnownFiles,
  labels: readonly number[],
): KnownFiles {
  const { habitNames } = files;
  return {
    ids: [...pick(files.ids, kept), ...added.ids],
    languages: [...pick(files.languages, kept), ...added.languages],
    labels: Int32Array.from(labels),
    trained: editRows(files.trained, 1, kept, added.trained),
    digests: editRows(files.digests, DIGEST_BYTES, kept, added.digests),
    habitNames,
    habitCounts: editRows(files.habitCounts, 2 * habitNames.length, kept, added.habitCounts),
  };
}
