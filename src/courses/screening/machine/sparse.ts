import { KeyIndex } from "../../../core/key-index.ts";
import { normalise } from "../../../core/vectors.ts";

/** A vector, by the columns in which it is not zero. */
export interface SparseVector {
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/** The direction of the vectors' sum. */
export function unitSum(vectors: readonly SparseVector[]): SparseVector {
  const places = new KeyIndex(1 << 12);
  const totals = new Float32Array(vectors.reduce((size, { columns }) => size + columns.length, 0));
  for (const { columns, values } of vectors)
    for (let at = 0; at < columns.length; at++) totals[places.add(columns[at]!)]! += values[at]!;
  const values = totals.slice(0, places.size);
  normalise(values);
  return { columns: places.keys.slice(), values };
}

function widthOf(vectors: readonly SparseVector[]): number {
  let last = 0;
  for (const { columns } of vectors)
    for (let at = 0; at < columns.length; at++) last = Math.max(last, columns[at]!);
  return last + 1;
}

/** For each of `rows`, its product with each of `others`, which are by default the rows themselves. */
export function products(
  rows: readonly SparseVector[],
  others: readonly SparseVector[] = rows,
): Float64Array[] {
  const dense = new Float32Array(widthOf([...rows, ...others]));
  const result = rows.map(() => new Float64Array(others.length));
  for (const [index, row] of rows.entries()) {
    for (let at = 0; at < row.columns.length; at++) dense[row.columns[at]!] = row.values[at]!;
    for (let other = others === rows ? index : 0; other < others.length; other++) {
      const { columns, values } = others[other]!;
      let total = 0;
      for (let at = 0; at < columns.length; at++) total += dense[columns[at]!]! * values[at]!;
      result[index]![other] = total;
      if (others === rows) result[other]![index] = total;
    }
    for (const column of row.columns) dense[column] = 0;
  }
  return result;
}
