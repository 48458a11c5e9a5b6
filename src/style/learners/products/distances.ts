import type { Matrix } from "../../../core/matrix.ts";

export function squaredLength({ starts, values }: Matrix, row: number): number {
  let total = 0;
  for (let at = starts[row]!; at < starts[row + 1]!; at++) total += values[at]! * values[at]!;
  return total;
}

/** Sums the cells' differences directly, so that large values cancel exactly. */
export function squaredDistance(left: Matrix, leftRow: number, right: Matrix, rightRow: number): number {
  const leftEnd = left.starts[leftRow + 1]!;
  const rightEnd = right.starts[rightRow + 1]!;
  let total = 0;
  for (let a = left.starts[leftRow]!, b = right.starts[rightRow]!; a < leftEnd || b < rightEnd; ) {
    const leftColumn = a < leftEnd ? left.indices[a]! : left.columns;
    const rightColumn = b < rightEnd ? right.indices[b]! : right.columns;
    const gap =
      (leftColumn <= rightColumn ? left.values[a++]! : 0) -
      (rightColumn <= leftColumn ? right.values[b++]! : 0);
    total += gap * gap;
  }
  return total;
}
