import { choleskySolver } from "../../../core/cholesky.ts";
import { range, spans } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { Host } from "../../../core/runtime.ts";
import { DenseVectors } from "../../learners/products/dense-vectors.ts";

/** Some rows of a matrix, and the system of their products with each other, with the ridge on its diagonal. */
export interface RowBlock {
  readonly rows: readonly number[];
  solve(target: Float64Array): Float64Array;
  readonly inverseDiagonal: Float64Array;
}

/** The squared lengths of the columns of the factor's inverse. */
function inverseDiagonalOf(factor: readonly Float64Array[]): Float64Array {
  const column = new Float64Array(factor.length);
  return Float64Array.from(factor, (_, first) => {
    let squares = 0;
    for (let index = first; index < factor.length; index++) {
      const row = factor[index]!;
      let rest = Number(index === first);
      for (let cell = first; cell < index; cell++) rest -= row[cell]! * column[cell]!;
      column[index] = rest / row[index]!;
      squares += column[index]! ** 2;
    }
    return squares;
  });
}

/** Cuts the rows into blocks of about equal size, none larger than `mostRows`. */
export async function factorBlocks(
  matrix: Matrix,
  ridge: number,
  mostRows: number,
  host: Host,
): Promise<RowBlock[]> {
  const size = Math.ceil(matrix.rows / Math.ceil(matrix.rows / mostRows));
  const dense = await DenseVectors.open(matrix, size, host);
  return spans(matrix.rows, size).map(([first, last]) => {
    const rows = range(last - first).map((place) => first + place);
    const lower = rows.map((_, place) => new Float64Array(place + 1));
    for (const [start, end] of spans(rows.length, dense.capacity)) {
      dense.multiplyRows(matrix, rows.slice(start, end), rows.slice(start), (place, products) =>
        lower[start + place]!.set(products.subarray(0, place + 1), start),
      );
    }
    for (const [place, row] of lower.entries()) row[place]! += ridge;
    const solve = choleskySolver(lower);
    host.advance(rows.length);
    return { rows, solve, inverseDiagonal: inverseDiagonalOf(lower) };
  });
}
