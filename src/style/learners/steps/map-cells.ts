import { range } from "../../../core/lists.ts";
import { buildMatrix, type Matrix } from "../../../core/matrix.ts";

/** Changes every cell, the zeros too. Only the columns in which a zero changes become dense. */
export function mapCells(matrix: Matrix, change: (column: number, value: number) => number): Matrix {
  const { rows, columns, starts, indices, values } = matrix;
  const filled = range(columns).filter((column) => change(column, 0) !== 0);
  const lastRowWith = new Int32Array(columns).fill(-1);
  return buildMatrix(rows, columns, (row, set) => {
    for (let at = starts[row]!; at < starts[row + 1]!; at++) {
      const column = indices[at]!;
      lastRowWith[column] = row;
      set(column, change(column, values[at]!));
    }
    for (const column of filled) if (lastRowWith[column] !== row) set(column, change(column, 0));
  });
}
