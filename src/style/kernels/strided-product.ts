// A product of float matrices in any layout, so that transposes and attention heads need no copies of their own.

/** Copies `lanes` rows of a matrix, interleaved, with zeros past the `present` ones. Steps are in bytes. */
function pack(
  source: usize,
  laneStep: i32,
  innerStep: i32,
  present: i32,
  lanes: i32,
  inner: i32,
  out: usize,
): void {
  if (laneStep === 4 && present >= lanes) {
    for (let k = 0; k < inner; k++, source += innerStep) {
      for (let at = 0; at < lanes * 4; at += 16, out += 16) v128.store(out, v128.load(source + at));
    }
    return;
  }
  for (let k = 0; k < inner; k++, source += innerStep) {
    for (let lane = 0; lane < lanes; lane++, out += 4)
      store<f32>(out, lane < present ? load<f32>(source + lane * laneStep) : 0);
  }
}

/** Writes 4 rows of 8 sums to `tile`, from packed operands. */
function multiplyTile(left: usize, right: usize, inner: i32, tile: usize): void {
  let a0 = f32x4.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  for (const end = left + inner * 16; left < end; left += 16, right += 32) {
    const low = v128.load(right);
    const high = v128.load(right, 16);
    let factor = v128.load32_splat(left);
    a0 = f32x4.add(a0, f32x4.mul(factor, low));
    a1 = f32x4.add(a1, f32x4.mul(factor, high));
    factor = v128.load32_splat(left, 4);
    b0 = f32x4.add(b0, f32x4.mul(factor, low));
    b1 = f32x4.add(b1, f32x4.mul(factor, high));
    factor = v128.load32_splat(left, 8);
    c0 = f32x4.add(c0, f32x4.mul(factor, low));
    c1 = f32x4.add(c1, f32x4.mul(factor, high));
    factor = v128.load32_splat(left, 12);
    d0 = f32x4.add(d0, f32x4.mul(factor, low));
    d1 = f32x4.add(d1, f32x4.mul(factor, high));
  }
  v128.store(tile, a0);
  v128.store(tile, a1, 16);
  v128.store(tile, b0, 32);
  v128.store(tile, b1, 48);
  v128.store(tile, c0, 64);
  v128.store(tile, c1, 80);
  v128.store(tile, d0, 96);
  v128.store(tile, d1, 112);
}

function addTile(tile: usize, rows: i32, columns: i32, out: usize, rowStep: i32): void {
  for (let row = 0; row < rows; row++, tile += 32, out += rowStep) {
    if (columns === 8) {
      v128.store(out, f32x4.add(v128.load(out), v128.load(tile)));
      v128.store(out, f32x4.add(v128.load(out, 16), v128.load(tile, 16)), 16);
    } else {
      for (let at = 0; at < columns * 4; at += 4)
        store<f32>(out + at, load<f32>(out + at) + load<f32>(tile + at));
    }
  }
}

/**
 * out += left × right. Each step is the number of cells to the next row (`down`) or column (`across`). `scratch`
 * holds (rows + 12) × inner + 32 cells.
 */
export function addStridedProduct(
  left: usize,
  leftDown: i32,
  leftAcross: i32,
  right: usize,
  rightDown: i32,
  rightAcross: i32,
  out: usize,
  outDown: i32,
  rows: i32,
  inner: i32,
  columns: i32,
  scratch: usize,
): void {
  const strip = scratch + 128;
  const panels = strip + inner * 32;
  for (let row = 0; row < rows; row += 4)
    pack(
      left + row * leftDown * 4,
      leftDown * 4,
      leftAcross * 4,
      rows - row,
      4,
      inner,
      panels + row * inner * 4,
    );
  for (let column = 0; column < columns; column += 8) {
    pack(right + column * rightAcross * 4, rightAcross * 4, rightDown * 4, columns - column, 8, inner, strip);
    for (let row = 0; row < rows; row += 4) {
      multiplyTile(panels + row * inner * 4, strip, inner, scratch);
      const corner = out + (row * outDown + column) * 4;
      addTile(scratch, min(4, rows - row), min(8, columns - column), corner, outDown * 4);
    }
  }
}
