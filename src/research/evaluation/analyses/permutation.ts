import { pick, range } from "../../../core/lists.ts";
import {
  buildMatrix,
  denseRow,
  forEachCell,
  type Matrix,
  pickColumns,
  transpose,
} from "../../../core/matrix.ts";
import type { Random } from "../../../core/random.ts";
import { largest } from "../../../core/vectors.ts";

/** Rows that a model has not seen, and that model. */
export interface HeldOut {
  readonly matrix: Matrix;
  readonly labels: readonly number[];
  predict(matrix: Matrix): Promise<Float32Array[]>;
}

/** What each row loses, on average over the shuffles. */
export interface Losses {
  readonly accuracy: Float32Array;
  readonly probability: Float32Array;
}

/** For each of `columns`, what shuffling it among the rows costs. */
export async function permutationLosses(
  { matrix, labels, predict }: HeldOut,
  columns: readonly number[],
  shuffles: number,
  random: Random,
): Promise<Losses[]> {
  const isRight = (chances: Float32Array, row: number): number =>
    Number(largest(chances, 1)[0] === labels[row]);
  const before = await predict(matrix);
  const byColumn = transpose(pickColumns(matrix, columns));
  const all: Losses[] = [];
  for (const [place, column] of columns.entries()) {
    const values = denseRow(byColumn, place);
    // A row that gets its own value back needs no second prediction.
    const changes = range(shuffles)
      .flatMap(() => pick(values, random.shuffled(range(matrix.rows))).map((value, row) => ({ row, value })))
      .filter(({ row, value }) => value !== values[row]);
    const changed = buildMatrix(changes.length, matrix.columns, (at, set) => {
      forEachCell(matrix, changes[at]!.row, (other, value) => other !== column && set(other, value));
      set(column, changes[at]!.value);
    });
    const losses = { accuracy: new Float32Array(matrix.rows), probability: new Float32Array(matrix.rows) };
    for (const [at, after] of (changes.length > 0 ? await predict(changed) : []).entries()) {
      const { row } = changes[at]!;
      losses.accuracy[row]! += (isRight(before[row]!, row) - isRight(after, row)) / shuffles;
      losses.probability[row]! += (before[row]![labels[row]!]! - after[labels[row]!]!) / shuffles;
    }
    all.push(losses);
  }
  return all;
}
