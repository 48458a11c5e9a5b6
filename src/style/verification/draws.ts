import { range } from "../../core/lists.ts";
import type { Random } from "../../core/random.ts";

/** A file that may take part in a trial. */
export interface Drawable {
  readonly task?: string;
}

/** People who can be compared with each other, each as a list of files. */
export type Crowd<File> = readonly (readonly File[])[];

export interface Draw<File> {
  readonly known: readonly File[];
  readonly questioned: readonly File[];
}

export interface Draws<T> {
  readonly same: T[];
  readonly different: T[];
}

function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const chosen = new Set<T>();
  while (chosen.size < Math.min(count, items.length)) chosen.add(items[random.below(items.length)]!);
  return [...chosen];
}

/**
 * Up to `count` trials of each kind. The two sides never share a file, nor a task where tasks are known:
 * two solutions of one problem are alike whoever wrote them.
 */
export function drawTrials<File extends Drawable>(
  crowds: readonly Crowd<File>[],
  sizes: { readonly known: number; readonly questioned: number },
  count: number,
  random: Random,
): Draws<Draw<File>> {
  const subjects = crowds.flatMap((crowd) =>
    crowd.flatMap((files, place) => (files.length >= sizes.known ? [{ crowd, place }] : [])),
  );
  const draw = (subject: readonly File[], writer: readonly File[]): Draw<File>[] => {
    const questioned = sample(writer, sizes.questioned, random);
    const clashes = (file: File): boolean =>
      questioned.some((other) => other === file || (file.task !== undefined && other.task === file.task));
    const known = sample(
      subject.filter((file) => !clashes(file)),
      sizes.known,
      random,
    );
    return known.length === sizes.known && questioned.length === sizes.questioned
      ? [{ known, questioned }]
      : [];
  };
  const draws: Draws<Draw<File>> = { same: [], different: [] };
  for (const turn of range(subjects.length > 0 ? count : 0)) {
    const { crowd, place } = subjects[turn % subjects.length]!;
    draws.same.push(...draw(crowd[place]!, crowd[place]!));
    if (crowd.length < 2) continue;
    draws.different.push(
      ...draw(crowd[place]!, crowd[(place + 1 + random.below(crowd.length - 1)) % crowd.length]!),
    );
  }
  return draws;
}
