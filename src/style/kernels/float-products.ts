// Products of float matrices, held row after row. `width` is a multiple of 32: that many sums fit in the
// registers. Each cell is summed in a fixed order, so no row or column of a result depends on the others.

function plus(sum: v128, factor: v128, cells: v128): v128 {
  return f32x4.add(sum, f32x4.mul(factor, cells));
}

/**
 * out += left × right, for 32 columns and one row of `left`. Its values lie `step` bytes apart, and belong
 * to the rows of `right` that `indices` lists, or to each in turn if it is not sparse.
 */
function addStrip(
  isSparse: bool,
  indices: usize,
  values: usize,
  step: i32,
  count: i32,
  right: usize,
  stride: i32,
  out: usize,
): void {
  let s0 = v128.load(out);
  let s1 = v128.load(out, 16);
  let s2 = v128.load(out, 32);
  let s3 = v128.load(out, 48);
  let s4 = v128.load(out, 64);
  let s5 = v128.load(out, 80);
  let s6 = v128.load(out, 96);
  let s7 = v128.load(out, 112);
  for (let index = 0; index < count; index++, values += step) {
    const factor = v128.load32_splat(values);
    const row = right + (isSparse ? load<i32>(indices + index * 4) : index) * stride;
    s0 = plus(s0, factor, v128.load(row));
    s1 = plus(s1, factor, v128.load(row, 16));
    s2 = plus(s2, factor, v128.load(row, 32));
    s3 = plus(s3, factor, v128.load(row, 48));
    s4 = plus(s4, factor, v128.load(row, 64));
    s5 = plus(s5, factor, v128.load(row, 80));
    s6 = plus(s6, factor, v128.load(row, 96));
    s7 = plus(s7, factor, v128.load(row, 112));
  }
  v128.store(out, s0);
  v128.store(out, s1, 16);
  v128.store(out, s2, 32);
  v128.store(out, s3, 48);
  v128.store(out, s4, 64);
  v128.store(out, s5, 80);
  v128.store(out, s6, 96);
  v128.store(out, s7, 112);
}

/** out += left × right. A cell of `left` is `rowStep` cells from the one below and `innerStep` from the next. */
export function addDenseProduct(
  left: usize,
  rowStep: i32,
  innerStep: i32,
  rows: i32,
  inner: i32,
  right: usize,
  width: i32,
  out: usize,
): void {
  const stride = width * 4;
  for (let strip = 0; strip < stride; strip += 128) {
    for (let row = 0; row < rows; row++) {
      const values = left + row * rowStep * 4;
      const sums = out + row * stride + strip;
      inline.always(addStrip(false, 0, values, innerStep * 4, inner, right + strip, stride, sums));
    }
  }
}

/** out += left × right, where `left` is in compressed sparse rows. */
export function addSparseProduct(
  starts: usize,
  indices: usize,
  values: usize,
  rows: i32,
  right: usize,
  width: i32,
  out: usize,
): void {
  const stride = width * 4;
  for (let strip = 0; strip < stride; strip += 128) {
    for (let row = 0; row < rows; row++) {
      const first = load<i32>(starts + row * 4);
      const count = load<i32>(starts + row * 4, 4) - first;
      const sums = out + row * stride + strip;
      inline.always(
        addStrip(true, indices + first * 4, values + first * 4, 4, count, right + strip, stride, sums),
      );
    }
  }
}

/** out += leftᵀ × right, where `left` is in compressed sparse rows. */
export function addTransposedSparseProduct(
  starts: usize,
  indices: usize,
  values: usize,
  rows: i32,
  right: usize,
  width: i32,
  out: usize,
): void {
  const stride = width * 4;
  for (let strip = 0; strip < stride; strip += 128) {
    for (let row = 0; row < rows; row++) {
      const source = right + row * stride + strip;
      const r0 = v128.load(source);
      const r1 = v128.load(source, 16);
      const r2 = v128.load(source, 32);
      const r3 = v128.load(source, 48);
      const r4 = v128.load(source, 64);
      const r5 = v128.load(source, 80);
      const r6 = v128.load(source, 96);
      const r7 = v128.load(source, 112);
      const end = load<i32>(starts + row * 4, 4) * 4;
      for (let at = load<i32>(starts + row * 4) * 4; at < end; at += 4) {
        const factor = v128.load32_splat(values + at);
        const sums = out + load<i32>(indices + at) * stride + strip;
        v128.store(sums, plus(v128.load(sums), factor, r0));
        v128.store(sums, plus(v128.load(sums, 16), factor, r1), 16);
        v128.store(sums, plus(v128.load(sums, 32), factor, r2), 32);
        v128.store(sums, plus(v128.load(sums, 48), factor, r3), 48);
        v128.store(sums, plus(v128.load(sums, 64), factor, r4), 64);
        v128.store(sums, plus(v128.load(sums, 80), factor, r5), 80);
        v128.store(sums, plus(v128.load(sums, 96), factor, r6), 96);
        v128.store(sums, plus(v128.load(sums, 112), factor, r7), 112);
      }
    }
  }
}

/** Writes the first `columns` columns of `source` as rows of `out`. */
export function transposeCells(
  source: usize,
  rows: i32,
  columns: i32,
  width: i32,
  out: usize,
  outWidth: i32,
): void {
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      store<f32>(out + (column * outWidth + row) * 4, load<f32>(source + (row * width + column) * 4));
    }
  }
}
