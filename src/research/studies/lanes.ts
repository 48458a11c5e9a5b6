import { range, spans } from "../../core/lists.ts";
import type { Matrix } from "../../core/matrix.ts";
import type { Host } from "../../core/runtime.ts";
import { batchPlan, loadBatch } from "../../style/learners/products/batch.ts";
import { openWorkspace } from "../../style/learners/workspace.ts";

/** The kernels work on this many vectors at once. */
export const LANES: number = 32;
const BATCH_ROWS = 128;

/** Products of sparse matrices with `LANES` vectors, which are held side by side. */
export interface Lanes {
  /** A cell for each column and lane. */
  readonly weights: Float32Array;
  /** weights += matrixᵀ × cells */
  gather(matrix: Matrix, cells: Float32Array): void;
  /** matrix × weights */
  apply(matrix: Matrix): Float32Array;
}

/** Makes room for products with any of these matrices, which have the same columns. */
export async function openLanes(matrices: readonly Matrix[], host: Host): Promise<Lanes> {
  const plans = matrices.map((matrix) => batchPlan(matrix, BATCH_ROWS));
  const { kernels, arrays, at } = await openWorkspace(
    {
      ...plans.reduce((largest, plan) => (plan.values[1] > largest.values[1] ? plan : largest)),
      weights: [Float32Array, matrices[0]!.columns * LANES],
      cells: [Float32Array, BATCH_ROWS * LANES],
    },
    host.loadWasm,
  );
  const inBatches = (matrix: Matrix, work: (start: number, end: number) => void): void => {
    for (const [start, end] of spans(matrix.rows, BATCH_ROWS)) {
      loadBatch(
        arrays,
        matrix,
        range(end - start).map((place) => start + place),
      );
      work(start, end);
    }
  };
  return {
    weights: arrays.weights,
    gather: (matrix, cells) =>
      inBatches(matrix, (start, end) => {
        arrays.cells.set(cells.subarray(start * LANES, end * LANES));
        kernels.addTransposedSparseProduct(
          at.starts,
          at.indices,
          at.values,
          end - start,
          at.cells,
          LANES,
          at.weights,
        );
      }),
    apply(matrix): Float32Array {
      const products = new Float32Array(matrix.rows * LANES);
      inBatches(matrix, (start, end) => {
        arrays.cells.fill(0);
        kernels.addSparseProduct(at.starts, at.indices, at.values, end - start, at.weights, LANES, at.cells);
        products.set(arrays.cells.subarray(0, (end - start) * LANES), start * LANES);
      });
      return products;
    },
  };
}
