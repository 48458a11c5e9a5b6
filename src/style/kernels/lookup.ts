// Keys are hashes, so they are uniform, and their top bits say where in a sorted list to look.

/** For each value of the top `bits` bits, and one past the last, writes the first row at or beyond it. */
export function indexKeys(keys: usize, count: i32, bits: i32, directory: usize): void {
  const end = directory + (4 << bits);
  memory.fill(directory, 0, (4 << bits) + 4);
  for (let row = 0; row < count; row++) {
    store<i32>(directory + (load<u32>(keys + row * 4) >> (32 - bits)) * 4, row + 1, 4);
  }
  for (let first = 0, at = directory; at <= end; at += 4) {
    first = max(first, load<i32>(at));
    store<i32>(at, first);
  }
}

/** Writes the row of each wanted key that is known, in order, and returns how many are. */
export function findRows(
  wanted: usize,
  count: i32,
  keys: usize,
  bits: i32,
  directory: usize,
  rows: usize,
): i32 {
  let found = 0;
  // Next to no branch depends on the data, so the processor can wait on many keys' memory at once.
  for (const end = wanted + count * 4; wanted < end; wanted += 4) {
    const key = load<u32>(wanted);
    const entry = directory + (key >> (32 - bits)) * 4;
    const last = load<i32>(entry, 4);
    let row = load<i32>(entry);
    while (last - row > 8 && load<u32>(keys + row * 4, 28) < key) row += 8;
    const low = i32x4.eq(v128.load(keys + row * 4), i32x4.splat(key));
    const high = i32x4.eq(v128.load(keys + row * 4, 16), i32x4.splat(key));
    const matches = i16x8.bitmask(i16x8.narrow_i32x4_s(low, high));
    row += ctz(matches);
    store<i32>(rows + found * 4, row);
    found += <i32>(matches !== 0) & <i32>(row < last);
  }
  return found;
}
