// Dense products of 16-bit integer vectors, which are exact and twice as fast as floats.

/** The four sums of the lanes of `a`, `b`, `c` and `d`. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(i32x4.shuffle(c, d, 0, 4, 1, 5), i32x4.shuffle(c, d, 2, 6, 3, 7));
  return i32x4.add(i32x4.shuffle(ab, cd, 0, 1, 4, 5), i32x4.shuffle(ab, cd, 2, 3, 6, 7));
}

/** out[r] = factor × (vector · row r), as floats. `rows` is rounded up to a multiple of 4. */
export function dotRows(
  vector: usize,
  matrix: usize,
  rows: i32,
  dimensions: i32,
  factor: f32,
  out: usize,
): void {
  const stride = dimensions * 2;
  const end = vector + stride;
  for (let row = 0; row < rows; row += 4, out += 16) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let first = matrix + row * stride;
    for (let at = vector; at < end; at += 64, first += 64) {
      const v0 = v128.load(at);
      const v1 = v128.load(at, 16);
      const v2 = v128.load(at, 32);
      const v3 = v128.load(at, 48);
      a = i32x4.add(a, inline.always(dot32(first, v0, v1, v2, v3)));
      b = i32x4.add(b, inline.always(dot32(first + stride, v0, v1, v2, v3)));
      c = i32x4.add(c, inline.always(dot32(first + 2 * stride, v0, v1, v2, v3)));
      d = i32x4.add(d, inline.always(dot32(first + 3 * stride, v0, v1, v2, v3)));
    }
    v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(totals(a, b, c, d)), f32x4.splat(factor)));
  }
}

function dot32(at: usize, v0: v128, v1: v128, v2: v128, v3: v128): v128 {
  return i32x4.add(
    i32x4.add(i32x4.dot_i16x8_s(v0, v128.load(at)), i32x4.dot_i16x8_s(v1, v128.load(at, 16))),
    i32x4.add(i32x4.dot_i16x8_s(v2, v128.load(at, 32)), i32x4.dot_i16x8_s(v3, v128.load(at, 48))),
  );
}
