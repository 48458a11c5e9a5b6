import { sum } from "../../../core/lists.ts";
import { type Algebra, type Grid, turned } from "./algebra.ts";
import type { Shape } from "./shape.ts";

/** Each has a row for each token. Their errors are held the same way. */
export type Projections = Readonly<Record<"query" | "key" | "value" | "mixed", Float32Array>>;

/** A row of attention is padded to whole SIMD vectors. */
export function paddedRow(length: number): number {
  return Math.ceil(length / 4) * 4;
}

interface Head {
  readonly length: number;
  /** This head's columns of this chunk's rows. */
  readonly within: (cells: Float32Array) => Grid;
  readonly shares: Grid;
}

/** Tokens attend only within their chunk. */
function* headsOf(
  { width, heads }: Shape,
  lengths: readonly number[],
  shares: Float32Array,
): Generator<Head> {
  let [row, used] = [0, 0];
  for (const length of lengths) {
    for (let head = 0; head < heads; head++) {
      const first = row * width + (head * width) / heads;
      const within = (cells: Float32Array): Grid => [cells.subarray(first), width, 1];
      const size = length * paddedRow(length);
      yield { length, within, shares: [shares.subarray(used, used + size), paddedRow(length), 1] };
      used += size;
    }
    row += length;
  }
}

/** Fills `mixed`, and leaves in `allShares` how much each token attended to each. */
export function attend(
  algebra: Algebra,
  shape: Shape,
  lengths: readonly number[],
  { query, key, value, mixed }: Projections,
  allShares: Float32Array,
): void {
  const size = shape.width / shape.heads;
  mixed.fill(0, 0, sum(lengths) * shape.width);
  for (const { length, within, shares } of headsOf(shape, lengths, allShares)) {
    const [cells, down] = shares;
    cells.fill(0);
    algebra.addProduct(shares, within(query), turned(within(key)), length, size, length);
    for (let first = 0; first < cells.length; first += down) {
      for (let at = length; at < down; at++) cells[first + at] = Number.NEGATIVE_INFINITY;
      algebra.kernels.softmaxInPlace(cells.byteOffset + 4 * first, down, size ** -0.5);
    }
    algebra.addProduct(within(mixed), shares, within(value), length, length, size);
  }
}

/** From the errors of `mixed`, fills those of the other three. `spare` has room for one head's shares. */
export function attendBack(
  algebra: Algebra,
  shape: Shape,
  lengths: readonly number[],
  { query, key, value }: Projections,
  allShares: Float32Array,
  errors: Projections,
  spare: Float32Array,
): void {
  const size = shape.width / shape.heads;
  const scale = size ** -0.5;
  for (const each of [errors.query, errors.key, errors.value]) each.fill(0, 0, sum(lengths) * shape.width);
  for (const { length, within, shares } of headsOf(shape, lengths, allShares)) {
    const [cells, down] = shares;
    const slopes: Grid = [spare.fill(0, 0, cells.length), down, 1];
    algebra.addProduct(within(errors.value), turned(shares), within(errors.mixed), length, length, size);
    algebra.addProduct(slopes, within(errors.mixed), turned(within(value)), length, size, length);
    for (let first = 0; first < cells.length; first += down) {
      let expected = 0;
      for (let at = first; at < first + length; at++) expected += cells[at]! * spare[at]!;
      for (let at = first; at < first + length; at++)
        spare[at] = scale * cells[at]! * (spare[at]! - expected);
    }
    algebra.addProduct(within(errors.query), slopes, within(key), length, length, size);
    algebra.addProduct(within(errors.key), turned(slopes), within(query), length, length, size);
  }
}
