import type { Matrix } from "../../../core/matrix.ts";
import type { Host } from "../../../core/runtime.ts";
import { batchPlan, loadBatch } from "../../learners/products/batch.ts";
import { openWorkspace } from "../../learners/workspace.ts";
import { factorBlocks } from "./blocks.ts";

export interface RidgeSettings {
  readonly ridge: number;
  /** Rows solved together. A row's cost grows with this, and not with the number of rows. */
  readonly blockRows: number;
  /** How many passes are made over the blocks, if there are several. */
  readonly sweeps: number;
}

export interface RidgeFit {
  /** For each column of the matrix, a row as wide as a target. */
  readonly weights: Float32Array;
  /** For each row, what a fit on the earlier blocks and the rest of its own predicts. */
  readonly heldOut: Float32Array[];
}

/** Ridge regression in its dual form, by block Gauss–Seidel. With one block it is exact, and leaves one out. */
export async function fitRidge(
  matrix: Matrix,
  targets: readonly Float32Array[],
  { ridge, blockRows, sweeps }: RidgeSettings,
  host: Host,
): Promise<RidgeFit> {
  const width = targets[0]!.length;
  const blocks = await factorBlocks(matrix, ridge, blockRows, host);
  const { kernels, arrays, at } = await openWorkspace(
    {
      ...batchPlan(matrix, blockRows),
      weights: [Float32Array, matrix.columns * width],
      cells: [Float32Array, blockRows * width],
    },
    host.loadWasm,
  );
  const { cells } = arrays;
  const duals = targets.map(() => new Float32Array(width));
  const heldOut = targets.map((target) => target.slice());
  for (let sweep = 0; sweep < (blocks.length > 1 ? sweeps : 1); sweep++) {
    for (const { rows, solve, inverseDiagonal } of blocks) {
      const batch = [at.starts, at.indices, at.values, rows.length] as const;
      loadBatch(arrays, matrix, rows);
      cells.fill(0);
      kernels.addSparseProduct(...batch, at.weights, width, at.cells);
      const errors = new Float64Array(rows.length);
      for (let cell = 0; cell < width; cell++) {
        for (const [place, row] of rows.entries())
          errors[place] = targets[row]![cell]! - cells[place * width + cell]! - ridge * duals[row]![cell]!;
        const steps = solve(errors);
        for (const [place, row] of rows.entries()) {
          cells[place * width + cell] = steps[place]!;
          duals[row]![cell]! += steps[place]!;
          if (sweep === 0) heldOut[row]![cell]! -= steps[place]! / inverseDiagonal[place]!;
        }
      }
      kernels.addTransposedSparseProduct(...batch, at.cells, width, at.weights);
    }
  }
  return { weights: arrays.weights, heldOut };
}
