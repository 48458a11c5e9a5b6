export const MOST_BINS: number = 256;

/**
 * Groups a column's sorted non-zero values into bins, writes the least and greatest value of each, and gives
 * their number. Zero has a bin to itself. So has every value if there is room; if not, bins are about equally
 * full.
 */
export function cutBins(sorted: Float32Array, lows: Float32Array, highs: Float32Array): number {
  let distinct = 0;
  for (let at = 0; at < sorted.length; at++) if (at === 0 || sorted[at] !== sorted[at - 1]) distinct++;
  let count = 0;
  let at = 0;
  const cutUpTo = (end: number, reserved: number): void => {
    while (at < end) {
      const room = MOST_BINS - reserved - count;
      const full = distinct <= room ? at + 1 : Math.min(end, at + Math.ceil((sorted.length - at) / room));
      lows[count] = sorted[at]!;
      for (; at < full; distinct--) {
        const value = sorted[at]!;
        while (at < end && sorted[at] === value) at++;
      }
      highs[count++] = sorted[at - 1]!;
    }
  };
  // Negative values leave a bin for zero and one for what is above it.
  cutUpTo(firstAtLeast(sorted, 0, sorted.length, 0), 2);
  lows[count] = 0;
  highs[count++] = 0;
  cutUpTo(sorted.length, 0);
  return count;
}

/** The first place from `start` whose value is at least `value`, or else `end`. */
export function firstAtLeast(
  sorted: Float32Array | Int32Array,
  start: number,
  end: number,
  value: number,
): number {
  if (start === end) return end;
  let first = start;
  for (let left = end - start; left > 1; left -= left >> 1) {
    first += (left >> 1) & -+(sorted[first + (left >> 1)]! < value);
  }
  return first + +(sorted[first]! < value);
}
