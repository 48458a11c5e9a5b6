import { range } from "../../../core/lists.ts";
import { buildMatrix, type Matrix } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import { shared, type Task } from "../../../core/runtime.ts";
import type { Step } from "../../../style/learners/steps/step.ts";
import { largestEigenpairs } from "./lanczos.ts";

/** `projection` is V·Σ⁻¹: a row of `rank` cells for each column of the matrix. */
type State = { readonly rank: number; readonly projection: Float32Array };

const HIGHEST_RANK = 300;

function times({ rows, starts, indices, values }: Matrix, vector: Float64Array): Float64Array {
  const product = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let total = 0;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
      total += values[at]! * vector[indices[at]!]!;
    product[row] = total;
  }
  return product;
}

function transposeTimes(
  { rows, starts, indices, values }: Matrix,
  vector: Float64Array,
  product: Float64Array,
): Float64Array {
  product.fill(0);
  for (let row = 0; row < rows; row++) {
    const factor = vector[row]!;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
      product[indices[at]!]! += factor * values[at]!;
  }
  return product;
}

function signOfLargest(vector: Float64Array): number {
  let largest = 0;
  for (let cell = 0; cell < vector.length; cell++)
    if (Math.abs(vector[cell]!) > Math.abs(largest)) largest = vector[cell]!;
  return Math.sign(largest);
}

/** The eigenpairs of A·Aᵀ are U and Σ², and V·Σ⁻¹ = Aᵀ·U·Σ⁻². */
export const svdTask: Task<{ matrix: Matrix; rank: number; seed: number }, State> = {
  name: "truncated-svd",
  async run({ matrix, rank, seed }) {
    const wide = new Float64Array(matrix.columns);
    const pairs = await largestEigenpairs(
      (vector) => times(matrix, transposeTimes(matrix, vector, wide)),
      matrix.rows,
      rank,
      new Random(seed, "svd"),
    );
    const projection = shared(Float32Array, matrix.columns * rank);
    for (const [component, { value, vector }] of pairs.entries()) {
      const factor = signOfLargest(transposeTimes(matrix, vector, wide)) / value;
      for (let column = 0; column < wide.length; column++)
        projection[column * rank + component] = factor * wide[column]!;
    }
    return { rank, projection };
  },
};

/** Uncentred, as in latent semantic analysis. Components beyond the matrix's own rank are zero. */
export const truncatedSvd: Step<{ readonly rank: number }, State> = {
  name: "svd",
  summary: "Reduces the columns to their strongest components, by truncated singular value decomposition",
  defaults: { rank: 20 },
  objection: ({ rank }) =>
    Number.isInteger(rank) && rank >= 1 && rank <= HIGHEST_RANK
      ? undefined
      : `rank must be a whole number from 1 to ${HIGHEST_RANK}`,
  fit: ({ matrix }, { rank }, seed, { runner }) => runner.run(svdTask, { matrix, rank, seed }),
  apply({ rank, projection }, { rows, starts, indices, values }) {
    const totals = new Float64Array(rank);
    return buildMatrix(rows, rank, (row, set) => {
      totals.fill(0);
      for (let at = starts[row]!; at < starts[row + 1]!; at++) {
        const first = indices[at]! * rank;
        for (let component = 0; component < rank; component++)
          totals[component]! += values[at]! * projection[first + component]!;
      }
      for (const [component, total] of totals.entries()) set(component, total);
    });
  },
  columns: ({ rank }, before) =>
    range(rank).map((component) => ({
      name: `svd.${component + 1}`,
      category: before[0]?.category ?? "svd",
    })),
};
