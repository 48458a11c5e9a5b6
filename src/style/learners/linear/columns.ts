import { indexOfKeys, KeyIndex } from "../../../core/key-index.ts";
import { sum } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { Features } from "../../views/family.ts";

/** The features of one view that have a column, and how much each counts for when it is present. */
export type ViewColumns = { readonly keys: Int32Array; readonly scales: Float32Array };

/** Examples that count for `costs`, or else for 1 each. */
export interface Weighted {
  readonly features: readonly Features[];
  readonly labels: readonly number[];
  readonly classCount: number;
  readonly costs?: Float64Array;
}

const FEWEST_FILES = 2;
const SMOOTHING = 0.5;
/** A feature that leans neither way may still matter beside others. */
const LEAST_SCALE = 0.25;

/**
 * Between two classes a feature counts by its naive-Bayes log ratio (Wang and Manning, 2012), and among more by
 * its IDF. At most `most` features are kept, the commonest.
 */
export function chooseColumns(
  { features, labels, classCount, costs }: Weighted,
  view: number,
  most: number,
): ViewColumns {
  const index = new KeyIndex();
  const files: number[] = [];
  const [first, others]: [number[], number[]] = [[], []];
  const totals = [0, 0];
  for (const [file, views] of features.entries()) {
    const cost = costs?.[file] ?? 1;
    const side = labels[file] === 0 ? first : others;
    totals[Math.min(labels[file]!, 1)]! += cost;
    for (const key of views[view]!) {
      const number = index.add(key);
      if (number === files.length) for (const counts of [files, first, others]) counts.push(0);
      files[number]!++;
      side[number]! += cost;
    }
  }
  const cut =
    files.length > most
      ? Int32Array.from(files)
          .sort()
          .at(-most - 1)! + 1
      : 0;
  // With one file a class, nothing that tells the classes apart occurs twice.
  const fewest = Math.max(cut, features.length < 2 * FEWEST_FILES * classCount ? 1 : FEWEST_FILES);
  const kept: number[] = [];
  for (let number = 0; number < files.length; number++) if (files[number]! >= fewest) kept.push(number);
  const rarity = (number: number): number => 1 + Math.log(features.length / files[number]!);
  const share = (count: number, total: number): number => (count + SMOOTHING) / (total + SMOOTHING);
  const leaning = (number: number): number =>
    Math.log(share(first[number]!, totals[0]!) / share(others[number]!, totals[1]!));
  const { keys } = index;
  return {
    keys: Int32Array.from(kept, (number) => keys[number]!),
    scales: Float32Array.from(kept, (number) =>
      classCount === 2 ? LEAST_SCALE + Math.abs(leaning(number)) : rarity(number),
    ),
  };
}

export function indexOfColumns({ keys }: ViewColumns): KeyIndex {
  return indexOfKeys(keys);
}

/** The views side by side, each of the same length, so that a row has length 1 at most. Cells keep their keys' order. */
export function rowsOf(
  views: readonly ViewColumns[],
  documents: readonly Features[],
  indexes: readonly KeyIndex[] = views.map(indexOfColumns),
): Matrix {
  const room = sum(documents.flatMap((features) => features.map((keys) => keys.length)));
  const starts = new Int32Array(documents.length + 1);
  const indices = new Int32Array(room);
  const values = new Float32Array(room);
  let end = 0;
  for (const [row, features] of documents.entries()) {
    let offset = 0;
    for (const [view, { scales }] of views.entries()) {
      const [start, index, keys] = [end, indexes[view]!, features[view]!];
      let squares = 0;
      for (let at = 0; at < keys.length; at++) {
        const column = index.find(keys[at]!);
        if (column < 0) continue;
        indices[end] = offset + column;
        values[end++] = scales[column]!;
        squares += scales[column]! ** 2;
      }
      const length = Math.sqrt(squares * views.length) || 1;
      for (let at = start; at < end; at++) values[at]! /= length;
      offset += scales.length;
    }
    starts[row + 1] = end;
  }
  const columns = sum(views.map(({ keys }) => keys.length));
  return { rows: documents.length, columns, starts, indices, values };
}
