import type { Dataset } from "../../../core/dataset.ts";
import { range } from "../../../core/lists.ts";
import { transpose } from "../../../core/matrix.ts";
import { largest } from "../../../core/vectors.ts";

const BINS = 10;

/** The bits that it takes to tell apart all the members of classes with these sizes. */
function totalEntropy(counts: Int32Array): number {
  let [total, within] = [0, 0];
  for (const count of counts) {
    total += count;
    if (count > 1) within += count * Math.log2(count);
  }
  return total === 0 ? 0 : total * Math.log2(total) - within;
}

function classSizes({ labels, classCount }: Dataset): Int32Array {
  const sizes = new Int32Array(classCount);
  for (const label of labels) sizes[label]!++;
  return sizes;
}

/** The entropy of the classes, in bits. */
export function entropy(data: Dataset): number {
  return totalEntropy(classSizes(data)) / data.labels.length;
}

/** The largest value in each bin. Equal values stay together, in the bin of their middle rank. */
function binTops(nonZero: Float32Array, rows: number): number[] {
  const zeros = rows - nonZero.length;
  const sorted = new Float32Array(nonZero.length + Math.min(1, zeros));
  sorted.set(nonZero);
  sorted.sort();
  const tops = range(BINS).map(() => Number.NEGATIVE_INFINITY);
  for (let start = 0, end = 1, rank = 0; start < sorted.length; end++) {
    if (sorted[end] === sorted[start]) continue;
    const size = sorted[start] === 0 ? zeros : end - start;
    tops[Math.floor((BINS * (rank + size / 2)) / rows)] = sorted[start]!;
    rank += size;
    start = end;
  }
  return tops;
}

/** For each column, H(class) − H(class | column) in bits, over ten bins of equal frequency. */
export function informationGain(data: Dataset): number[] {
  const { matrix, labels, classCount } = data;
  const { starts, indices: rows, values } = transpose(matrix);
  const sizes = classSizes(data);
  const bins = range(BINS).map(() => new Int32Array(classCount));
  return range(matrix.columns).map((column) => {
    const tops = binTops(values.subarray(starts[column], starts[column + 1]), matrix.rows);
    const binOf = (value: number): Int32Array => bins[tops.findIndex((top) => value <= top)] ?? bins[0]!;
    for (const bin of bins) bin.fill(0);
    // Every row starts with the zeros, and those that have a value move out.
    const ofZeros = binOf(0);
    ofZeros.set(sizes);
    for (let at = starts[column]!; at < starts[column + 1]!; at++) {
      ofZeros[labels[rows[at]!]!]!--;
      binOf(values[at]!)[labels[rows[at]!]!]!++;
    }
    return Math.max(
      0,
      bins.reduce((left, bin) => left - totalEntropy(bin), totalEntropy(sizes)) / matrix.rows,
    );
  });
}

/** All the columns, or the `most` that gain most, in their own order. */
export function shortlist(data: Dataset, most: number): number[] {
  if (data.matrix.columns <= most) return range(data.matrix.columns);
  return largest(informationGain(data), most).sort((a, b) => a - b);
}
