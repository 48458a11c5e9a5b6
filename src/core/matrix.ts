import { sum } from "./lists.ts";
import { shared } from "./runtime.ts";

/**
 * Compressed sparse rows, for dense data too. Row `r` has `values[at]` in column `indices[at]`, for `at` from
 * `starts[r]` up to `starts[r + 1]`. Columns rise within a row, and no value is zero. Threads share the arrays.
 */
export type Matrix = {
  readonly rows: number;
  readonly columns: number;
  readonly starts: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
};

/** Sets one cell of the current row. Each column may be set at most once, in any order. */
export type SetCell = (column: number, value: number) => void;

export function emptyMatrix(rows: number, columns: number, cells: number): Matrix {
  return {
    rows,
    columns,
    starts: shared(Int32Array, rows + 1),
    indices: shared(Int32Array, cells),
    values: shared(Float32Array, cells),
  };
}

/** Zeros are left out, and so is what is not finite. */
export function buildMatrix(
  rows: number,
  columns: number,
  fill: (row: number, set: SetCell) => void,
): Matrix {
  const cells = new Float32Array(columns);
  const touched = new Int32Array(columns);
  const pieces: { indices: Int32Array; values: Float32Array }[] = [];
  let count = 0;
  const set: SetCell = (column, value) => {
    cells[column] = value;
    if (cells[column] !== 0 && Number.isFinite(cells[column])) touched[count++] = column;
  };
  for (let row = 0; row < rows; row++) {
    count = 0;
    fill(row, set);
    const indices = touched.slice(0, count).sort();
    const values = new Float32Array(count);
    for (let at = 0; at < count; at++) values[at] = cells[indices[at]!]!;
    pieces.push({ indices, values });
  }
  const matrix = emptyMatrix(rows, columns, sum(pieces.map(({ indices }) => indices.length)));
  for (const [row, { indices, values }] of pieces.entries()) {
    matrix.indices.set(indices, matrix.starts[row]);
    matrix.values.set(values, matrix.starts[row]);
    matrix.starts[row + 1] = matrix.starts[row]! + indices.length;
  }
  return matrix;
}

export function forEachCell({ starts, indices, values }: Matrix, row: number, visit: SetCell): void {
  for (let at = starts[row]!; at < starts[row + 1]!; at++) visit(indices[at]!, values[at]!);
}

export function fromRows(rows: readonly ArrayLike<number>[], columns: number = rows[0]?.length ?? 0): Matrix {
  return buildMatrix(rows.length, columns, (row, set) => {
    for (let column = 0; column < columns; column++) set(column, rows[row]![column]!);
  });
}

export function denseRow(matrix: Matrix, row: number): Float32Array {
  const cells = new Float32Array(matrix.columns);
  forEachCell(matrix, row, (column, value) => {
    cells[column] = value;
  });
  return cells;
}

export function pickRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  return buildMatrix(rows.length, matrix.columns, (row, set) => forEachCell(matrix, rows[row]!, set));
}

/** Keeps only these columns, in the order given. */
export function pickColumns(matrix: Matrix, columns: ArrayLike<number>): Matrix {
  const placeOf = new Int32Array(matrix.columns).fill(-1);
  for (let place = 0; place < columns.length; place++) placeOf[columns[place]!] = place;
  return buildMatrix(matrix.rows, columns.length, (row, set) =>
    forEachCell(matrix, row, (column, value) => {
      if (placeOf[column]! >= 0) set(placeOf[column]!, value);
    }),
  );
}

/** Puts the matrices one below another. */
export function stackRows(parts: readonly Matrix[]): Matrix {
  if (parts.length === 1) return parts[0]!;
  const cells = sum(parts.map(({ values }) => values.length));
  const whole = emptyMatrix(sum(parts.map(({ rows }) => rows)), parts[0]?.columns ?? 0, cells);
  let row = 0;
  for (const part of parts) {
    const start = whole.starts[row]!;
    whole.indices.set(part.indices, start);
    whole.values.set(part.values, start);
    for (const end of part.starts.subarray(1)) whole.starts[++row] = start + end;
  }
  return whole;
}

/** Puts the matrices side by side. */
export function joinColumns(parts: readonly Matrix[]): Matrix {
  if (parts.length === 1) return parts[0]!;
  const cells = sum(parts.map(({ values }) => values.length));
  const whole = emptyMatrix(parts[0]!.rows, sum(parts.map(({ columns }) => columns)), cells);
  for (let row = 0, end = 0; row < whole.rows; row++) {
    let offset = 0;
    for (const { starts, indices, values, columns } of parts) {
      for (let at = starts[row]!; at < starts[row + 1]!; at++, end++) {
        whole.indices[end] = offset + indices[at]!;
        whole.values[end] = values[at]!;
      }
      offset += columns;
    }
    whole.starts[row + 1] = end;
  }
  return whole;
}

export function transpose({ rows, columns, starts, indices, values }: Matrix): Matrix {
  const turned = emptyMatrix(columns, rows, values.length);
  for (let at = 0; at < indices.length; at++) turned.starts[indices[at]! + 1]!++;
  for (let column = 0; column < columns; column++) turned.starts[column + 1]! += turned.starts[column]!;
  const next = turned.starts.slice();
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]!; at < starts[row + 1]!; at++) {
      const place = next[indices[at]!]!++;
      turned.indices[place] = row;
      turned.values[place] = values[at]!;
    }
  }
  return turned;
}
