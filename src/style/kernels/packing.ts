// Stored rows: each weight is a code of 2, 4 or 8 bits. A 16-bit lane holds 16 / bits codes, lowest first, which
// belong to dimensions 8 apart. Code c stands for (2c - top) × the row's scale, where top is the largest code.

import { total } from "./vector";

/** Writes one row's codes and returns its scale. `step` is the width of a code, in the row's standard deviations. */
export function packRow(row: usize, dimensions: i32, bits: i32, step: f32, codes: usize): f32 {
  const end = row + dimensions * 2;
  let squares = f32x4.splat(0);
  for (let at = row; at < end; at += 8) {
    const weights = f32x4.convert_i32x4_s(v128.load16x4_s(at));
    squares = f32x4.add(squares, f32x4.mul(weights, weights));
  }
  const width = max<f32>(step * sqrt<f32>(total(squares) / <f32>dimensions), 1e-6);
  const top = <f32>((1 << bits) - 1);
  for (; row < end; codes += 16) {
    let packed = i16x8.splat(0);
    for (let shift = 0; shift < 16; shift += bits, row += 16) {
      const plane = i16x8.narrow_i32x4_s(codesOf(row, width, top), codesOf(row + 8, width, top));
      packed = v128.or(packed, i16x8.shl(plane, shift));
    }
    v128.store(codes, packed);
  }
  return width / 2;
}

function codesOf(weights: usize, width: f32, top: f32): v128 {
  const steps = f32x4.mul(f32x4.convert_i32x4_s(v128.load16x4_s(weights)), f32x4.splat(1 / width));
  const code = f32x4.add(steps, f32x4.splat((top + 1) / 2));
  return i32x4.trunc_sat_f32x4_s(f32x4.pmin(f32x4.pmax(code, f32x4.splat(0)), f32x4.splat(top)));
}

/** Copies `count` stored rows into a table of 16-bit weights, and their scales into its `stats`. */
export function unpackRows(
  codes: usize,
  scales: usize,
  rows: usize,
  count: i32,
  dimensions: i32,
  bits: i32,
  table: usize,
  stats: usize,
): void {
  const rowBytes = (dimensions * bits) / 8;
  for (let index = 0; index < count; index++) {
    const row = load<u32>(rows + index * 4);
    store<f32>(stats + index * 8, load<f32>(scales + row * 4));
    // A prefetch, as in `sumRows`.
    store<i32>(stats + index * 8, load<i32>(codes + row * rowBytes), 4);
  }
  const top = i16x8.shr_u(i16x8.splat(-1), 16 - bits);
  for (let index = 0; index < count; index++) {
    let at = codes + load<u32>(rows + index * 4) * rowBytes;
    for (const end = at + rowBytes; at < end; at += 16) {
      let packed = v128.load(at);
      for (let shift = 0; shift < 16; shift += 2 * bits, table += 32) {
        const first = v128.and(packed, top);
        const second = v128.and(i16x8.shr_u(packed, bits), top);
        v128.store(table, i16x8.sub(i16x8.add(first, first), top));
        v128.store(table, i16x8.sub(i16x8.add(second, second), top), 16);
        packed = i16x8.shr_u(packed, 2 * bits);
      }
    }
  }
}
