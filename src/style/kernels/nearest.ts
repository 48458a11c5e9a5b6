import { dotRows } from "./products";

/** Few enough rows to stay in the fastest cache while every query passes over them. */
const BLOCK = 32;

/**
 * For each 16-bit query and each class, raises `best` to the query's largest product with a row of that class,
 * and notes that row, counted from `firstRow`, in `nearest`. Rows are 8-bit, with a scale and a label each.
 * `scratch` holds 32 rows of 16 bits and 32 floats.
 */
export function raiseNearest(
  queries: usize,
  queryCount: i32,
  queryScale: f32,
  rows: usize,
  scales: usize,
  labels: usize,
  firstRow: i32,
  rowCount: i32,
  dimensions: i32,
  classes: i32,
  scratch: usize,
  best: usize,
  nearest: usize,
): void {
  const products = scratch + BLOCK * dimensions * 2;
  for (let start = 0; start < rowCount; start += BLOCK) {
    const count = min(BLOCK, rowCount - start);
    for (let cell = 0; cell < count * dimensions; cell += 8) {
      v128.store(scratch + cell * 2, v128.load8x8_s(rows + start * dimensions + cell));
    }
    for (let query = 0; query < queryCount; query++) {
      dotRows(queries + query * dimensions * 2, scratch, count, dimensions, queryScale, products);
      for (let row = start; row < start + count; row++) {
        const score = load<f32>(products + (row - start) * 4) * load<f32>(scales + row * 4);
        const cell = (query * classes + load<i32>(labels + row * 4)) * 4;
        if (score > load<f32>(best + cell)) {
          store<f32>(best + cell, score);
          store<i32>(nearest + cell, firstRow + row);
        }
      }
    }
  }
}
