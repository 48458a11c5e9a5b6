// Files are compared only with answers to the same exercise. Pasted samples have no useful names, so content decides
// wherever names do not.

import { groupedBy } from "../../../core/lists.ts";
import { largest } from "../../../core/vectors.ts";
import { products, type SparseVector, unitSum } from "./sparse.ts";

export interface NamedVector {
  readonly name: string;
  readonly vector: SparseVector;
}

export interface Exercise<File> {
  /** What most of the class call the file. */
  readonly name: string;
  readonly files: readonly File[];
}

/** A file name stands for an exercise if this share of the class use it. */
const LEAST_SHARE = 0.25;

/** A file's name, with its folder only where that tells it from another of the same submission. */
function namesIn(files: readonly NamedVector[]): string[] {
  const paths = files.map(({ name }) => name.toLowerCase().split("/"));
  const byName = groupedBy(paths, (path) => path.at(-1));
  return paths.map((path) => path.slice(byName.get(path.at(-1))!.length > 1 ? -2 : -1).join("/"));
}

function withNearest<File extends NamedVector>(seeds: readonly File[][], files: readonly File[]): File[][] {
  const centres = seeds.map((seed) => unitSum(seed.map(({ vector }) => vector)));
  const rows = products(
    centres,
    files.map(({ vector }) => vector),
  );
  const nearest = files.map(
    (_, at) =>
      largest(
        rows.map((row) => row[at]!),
        1,
      )[0]!,
  );
  return seeds.map((_, seed) => files.filter((_, at) => nearest[at] === seed));
}

/** Where the class shares no names, the files of a submission of the usual size start the groups. */
function seedsByContent<File extends NamedVector>(submissions: readonly (readonly File[])[]): File[][] {
  const usual = submissions.toSorted((a, b) => a.length - b.length)[submissions.length >> 1]!;
  const first = withNearest(
    usual.map((file) => [file]),
    submissions.flat(),
  );
  return withNearest(first, submissions.flat()).filter((seed) => seed.length > 0);
}

/** Sorts the files of the `submissions`, and the `others`, by the exercise that they answer. */
export function sortByExercise<File extends NamedVector>(
  submissions: readonly (readonly File[])[],
  others: readonly File[],
): Exercise<File>[] {
  const names = new Map(
    submissions.flatMap((files) => namesIn(files).map((name, at) => [files[at]!, name] as const)),
  );
  const named = [...groupedBy(names.keys(), (file) => names.get(file)).values()].filter(
    ({ length }) => length >= Math.max(2, LEAST_SHARE * submissions.length),
  );
  const seeds = named.length > 0 ? named : seedsByContent(submissions);
  const placed = new Set(seeds.flat());
  const joined = withNearest(
    seeds,
    [...names.keys(), ...others].filter((file) => !placed.has(file)),
  );
  return seeds.map((seed, at) => ({
    name: seed[0]!.name.split("/").at(-1)!,
    files: [...seed, ...joined[at]!],
  }));
}
