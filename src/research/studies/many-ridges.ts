import { range, spans } from "../../core/lists.ts";
import type { Matrix } from "../../core/matrix.ts";
import type { Advance, Host } from "../../core/runtime.ts";
import { factorBlocks } from "../../style/embedding/ridge/blocks.ts";
import { LANES, openLanes } from "./lanes.ts";

/** The value to fit for each subject. */
export type RidgeTarget = (subject: number) => number;

/** Rows that are fitted together. */
export interface RidgeBlock {
  readonly matrix: Matrix;
  /** Whom each row stands for. A row that stands for nobody is always fitted to 0. */
  readonly subjects: readonly (number | undefined)[];
}

/** Ridge regressions of any number of targets on the same rows, which are factored once. */
export interface ManyRidges {
  /** For each column, a weight for each target. */
  weights(targets: readonly RidgeTarget[]): Float32Array;
  /** For each test row, a value for each target. `advance` is told shares of the work. */
  predictions(targets: readonly RidgeTarget[], advance: Advance): Float32Array[];
}

/** The blocks' fits are averaged (Zhang, Duchi and Wainwright, 2013), which keeps the time linear in their number. */
export async function openRidges(
  blocks: readonly RidgeBlock[],
  ridge: number,
  test: Matrix,
  host: Host,
): Promise<ManyRidges> {
  const solvers: ((target: Float64Array) => Float64Array)[] = [];
  for (const { matrix } of blocks) {
    const [whole] = await factorBlocks(matrix, ridge / blocks.length, matrix.rows, {
      ...host,
      advance: () => {},
    });
    solvers.push(whole!.solve);
  }
  const lanes = await openLanes([test, ...blocks.map(({ matrix }) => matrix)], host);
  const fit = (targets: readonly RidgeTarget[]): void => {
    lanes.weights.fill(0);
    for (const [block, { matrix, subjects }] of blocks.entries()) {
      const duals = new Float32Array(matrix.rows * LANES);
      for (const [lane, target] of targets.entries()) {
        const solution = solvers[block]!(
          Float64Array.from(subjects, (each) => (each === undefined ? 0 : target(each))),
        );
        for (const [row, dual] of solution.entries()) duals[row * LANES + lane] = dual / blocks.length;
      }
      lanes.gather(matrix, duals);
    }
  };
  return {
    weights(targets): Float32Array {
      const weights = new Float32Array(test.columns * targets.length);
      for (const [first, last] of spans(targets.length, LANES)) {
        fit(targets.slice(first, last));
        for (let column = 0; column < test.columns; column++) {
          for (let lane = 0; lane < last - first; lane++)
            weights[column * targets.length + first + lane] = lanes.weights[column * LANES + lane]!;
        }
      }
      return weights;
    },
    predictions(targets, advance): Float32Array[] {
      const predictions = range(test.rows).map(() => new Float32Array(targets.length));
      for (const [first, last] of spans(targets.length, LANES)) {
        fit(targets.slice(first, last));
        const products = lanes.apply(test);
        for (const [row, own] of predictions.entries())
          own.set(products.subarray(row * LANES, row * LANES + last - first), first);
        advance((last - first) / targets.length);
      }
      return predictions;
    },
  };
}
