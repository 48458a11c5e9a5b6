/** The dot product of the first `count` cells. Two sums let the processor overlap the additions. */
function leadingDot(left: Float64Array, right: Float64Array, count: number): number {
  let even = 0;
  let odd = count % 2 === 1 ? left[count - 1]! * right[count - 1]! : 0;
  for (let cell = 1; cell < count; cell += 2) {
    even += left[cell - 1]! * right[cell - 1]!;
    odd += left[cell]! * right[cell]!;
  }
  return even + odd;
}

/**
 * Solves systems with one symmetric, positive definite matrix, whose rows it overwrites. It reads along rows
 * only, which makes it several times faster than `ml-matrix`.
 */
export function choleskySolver(rows: readonly Float64Array[]): (target: Float64Array) => Float64Array {
  for (const [index, row] of rows.entries()) {
    for (let column = 0; column < index; column++)
      row[column] = (row[column]! - leadingDot(row, rows[column]!, column)) / rows[column]![column]!;
    row[index] = Math.sqrt(row[index]! - leadingDot(row, row, index));
  }
  return (target) => {
    const solution = target.slice();
    for (const [index, row] of rows.entries())
      solution[index] = (solution[index]! - leadingDot(row, solution, index)) / row[index]!;
    for (let index = rows.length - 1; index >= 0; index--) {
      const row = rows[index]!;
      const value = solution[index]! / row[index]!;
      solution[index] = value;
      for (let column = 0; column < index; column++) solution[column]! -= value * row[column]!;
    }
    return solution;
  };
}
