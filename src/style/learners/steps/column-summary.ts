import type { Matrix } from "../../../core/matrix.ts";

/** One cell for each column. The zeros that the matrix leaves out count too. */
export interface ColumnSummary {
  readonly lows: Float32Array;
  readonly highs: Float32Array;
  readonly means: Float64Array;
  readonly nonZeros: Int32Array;
}

export function summariseColumns({ rows, columns, indices, values }: Matrix): ColumnSummary {
  const lows = new Float32Array(columns).fill(Number.POSITIVE_INFINITY);
  const highs = new Float32Array(columns).fill(Number.NEGATIVE_INFINITY);
  const sums = new Float64Array(columns);
  const nonZeros = new Int32Array(columns);
  const include = (column: number, value: number): void => {
    if (value < lows[column]!) lows[column] = value;
    if (value > highs[column]!) highs[column] = value;
  };
  for (let at = 0; at < values.length; at++) {
    const column = indices[at]!;
    include(column, values[at]!);
    sums[column]! += values[at]!;
    nonZeros[column]!++;
  }
  for (let column = 0; column < columns; column++) if (nonZeros[column]! < rows) include(column, 0);
  return { lows, highs, means: sums.map((total) => total / rows), nonZeros };
}
