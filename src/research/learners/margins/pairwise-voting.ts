import { range, spans } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { Host } from "../../../core/runtime.ts";
import { DenseVectors, type ProductsVisitor } from "../../../style/learners/products/dense-vectors.ts";
import { squaredLength } from "../../../style/learners/products/distances.ts";
import { throughKernel } from "./kernel.ts";
import { fromMargins } from "./margin-probabilities.ts";
import type { PairwiseSvms } from "./one-vs-one.ts";

/** How each class fared against the others: its wins, the sum of its margins, and its worst margin. */
export type ClassVotes = Record<"votes" | "confidence" | "worst", Float64Array>;

/** Keeps neighbouring ranks apart in a float. */
const RANK_GAP = 1e-5;

/** Counts the votes for the first `count` dense vectors, each of which holds a query's kernel with the support rows. */
function tally(
  svms: PairwiseSvms,
  dense: DenseVectors,
  count: number,
  pairs: readonly number[],
): ClassVotes[] {
  const { classCount, firsts, seconds, intercepts } = svms;
  const votes = new Float64Array(classCount * count);
  const confidence = new Float64Array(votes.length);
  const worst = new Float64Array(votes.length).fill(Number.POSITIVE_INFINITY);
  dense.multiply(count, pairs, (pair, sums) => {
    const intercept = intercepts[pair]!;
    for (
      let lane = 0, a = firsts[pair]! * count, b = seconds[pair]! * count;
      lane < count;
      lane++, a++, b++
    ) {
      const margin = sums[lane]! + intercept;
      const win = Number(margin >= 0);
      votes[a]! += win;
      votes[b]! += 1 - win;
      confidence[a]! += margin;
      confidence[b]! -= margin;
      if (margin < worst[a]!) worst[a] = margin;
      if (-margin < worst[b]!) worst[b] = -margin;
    }
  });
  return range(count).map((lane) => {
    const own = (cells: Float64Array): Float64Array =>
      new Float64Array(classCount).map((_, label) => cells[label * count + lane]!);
    return { votes: own(votes), confidence: own(confidence), worst: own(worst) };
  });
}

export async function classVotesOf(svms: PairwiseSvms, matrix: Matrix, host: Host): Promise<ClassVotes[]> {
  const { support, weights } = svms;
  const queries = await DenseVectors.open(support, matrix.rows, host);
  const kernels = await DenseVectors.open(weights, queries.capacity, host);
  const [supportRows, pairs] = [range(support.rows), range(weights.rows)];
  const squares = supportRows.map((row) => squaredLength(support, row));
  return spans(matrix.rows, kernels.capacity).flatMap(([start, end]) => {
    const held = range(end - start).map((lane) => start + lane);
    const keep: ProductsVisitor = (row, values) => kernels.setColumn(row, values);
    queries.multiplyRows(
      matrix,
      held,
      supportRows,
      throughKernel(svms, matrix, held, (row) => squares[row]!, keep),
    );
    return tally(svms, kernels, held.length, pairs);
  });
}

/**
 * Votes, and then confidence, give the order. They say little of how close it was, so the sizes come from the
 * classes' worst margins, dealt out in that order.
 */
function fromClassVotes({ votes, confidence, worst }: ClassVotes): Float32Array {
  const order = range(votes.length).sort((a, b) => votes[b]! - votes[a]! || confidence[b]! - confidence[a]!);
  const sizes = worst.toSorted().reverse();
  const margins = new Float64Array(votes.length);
  for (const [rank, label] of order.entries()) margins[label] = sizes[rank]! - RANK_GAP * rank;
  return fromMargins(margins);
}

export async function predictOneVsOne(
  svms: PairwiseSvms,
  matrix: Matrix,
  host: Host,
): Promise<Float32Array[]> {
  return (await classVotesOf(svms, matrix, host)).map(fromClassVotes);
}
