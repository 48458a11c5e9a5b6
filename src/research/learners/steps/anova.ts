import type { Dataset } from "../../../core/dataset.ts";
import { range } from "../../../core/lists.ts";
import { forEachCell, transpose } from "../../../core/matrix.ts";
import { summariseColumns } from "../../../style/learners/steps/column-summary.ts";

/** Each column's one-way F: infinite where it varies only between classes, and NaN where it is constant. */
export function anovaF({ matrix, labels, classCount }: Dataset): Float64Array {
  const { lows, highs, means } = summariseColumns(matrix);
  const byColumn = transpose(matrix);
  const sizes = new Int32Array(classCount);
  for (const label of labels) sizes[label]!++;
  const sums = new Float64Array(classCount);
  return means.map((mean, column) => {
    if (lows[column] === highs[column]) return Number.NaN;
    let total = -matrix.rows * mean * mean;
    let between = total;
    forEachCell(byColumn, column, (row, value) => {
      sums[labels[row]!]! += value;
      total += value * value;
    });
    forEachCell(byColumn, column, (row) => {
      const label = labels[row]!;
      between += sums[label]! ** 2 / sizes[label]!;
      sums[label] = 0;
    });
    const within = total - between;
    // What is left of a sum of squares by rounding alone is no variance.
    if (within <= 1e-12 * total) return Number.POSITIVE_INFINITY;
    return between / (classCount - 1) / (within / (matrix.rows - classCount));
  });
}

/** The columns that vary, highest F first. */
export function rankByAnova(data: Dataset): number[] {
  const scores = anovaF(data);
  return range(scores.length)
    .filter((column) => !Number.isNaN(scores[column]))
    .sort((a, b) => (scores[a] === scores[b] ? a - b : scores[b]! - scores[a]!));
}
