import { sum } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { Host } from "../../../core/runtime.ts";
import { padded } from "../float-kernels.ts";
import { type BatchPlan, batchPlan, type Floats, loadBatch } from "../products/batch.ts";
import { type KernelWorkspace, openWorkspace } from "../workspace.ts";
import {
  addInterceptGradient,
  feedBack,
  feedForward,
  type Layer,
  startAtIntercepts,
  weightCells,
} from "./layer.ts";

type Plan = BatchPlan &
  Record<"weights" | "gradient" | "moments" | "activations" | "errors" | "scratch", Floats>;

/** Dense layers with ReLU between them, over the rows of one sparse matrix. `weights` and `gradient` hold every layer's. */
export type Network = KernelWorkspace<Plan> & { readonly matrix: Matrix; readonly layers: readonly Layer[] };

export type NetworkShape = {
  /** How many outputs each layer has. */
  readonly sizes: readonly number[];
  readonly batchSize: number;
  /** How many numbers an optimiser keeps for each weight. */
  readonly moments: number;
};

/** All weights start at 0. */
export async function openNetwork(
  matrix: Matrix,
  { sizes, batchSize, moments }: NetworkShape,
  host: Host,
): Promise<Network> {
  const inputs = [matrix.columns, ...sizes];
  const weightCounts = sizes.map((size, depth) => weightCells(inputs[depth]!, size));
  const batchCounts = sizes.map((size) => batchSize * padded(size));
  const space = await openWorkspace<Plan>(
    {
      ...batchPlan(matrix, batchSize),
      weights: [Float32Array, sum(weightCounts)],
      gradient: [Float32Array, sum(weightCounts)],
      moments: [Float32Array, moments * sum(weightCounts)],
      activations: [Float32Array, sum(batchCounts)],
      errors: [Float32Array, sum(batchCounts)],
      scratch: [
        Float32Array,
        Math.max(0, ...sizes.slice(1).map((size, depth) => size * padded(sizes[depth]!))),
      ],
    },
    host.loadWasm,
  );
  const layers = sizes.map((outputs, depth): Layer => {
    const share = (cells: Float32Array, counts: readonly number[]): Float32Array =>
      cells.subarray(sum(counts.slice(0, depth)), sum(counts.slice(0, depth + 1)));
    return {
      inputs: inputs[depth]!,
      outputs,
      width: padded(outputs),
      weights: share(space.arrays.weights, weightCounts),
      gradient: share(space.arrays.gradient, weightCounts),
      activations: share(space.arrays.activations, batchCounts),
      errors: share(space.arrays.errors, batchCounts),
    };
  });
  return { ...space, matrix, layers };
}

/** Zeroes some of a layer's activations on the current batch, before they are rectified. */
export type DropOut = (layer: Layer, rows: number) => void;

/** Sets every layer's activations for one batch. The last layer's are neither rectified nor thinned. */
export function forward(
  { kernels, arrays, at, matrix, layers }: Network,
  rows: readonly number[],
  dropOut?: DropOut,
): void {
  loadBatch(arrays, matrix, rows);
  for (const layer of layers) startAtIntercepts(layer, rows.length);
  kernels.addSparseProduct(
    at.starts,
    at.indices,
    at.values,
    rows.length,
    at.weights,
    layers[0]!.width,
    at.activations,
  );
  for (let depth = 1; depth < layers.length; depth++) {
    dropOut?.(layers[depth - 1]!, rows.length);
    feedForward(kernels, layers[depth - 1]!, layers[depth]!, rows.length);
  }
}

/** Adds to the gradient, from the last layer's errors on the current batch. */
export function backward({ kernels, arrays, at, layers }: Network, rows: number): void {
  for (let depth = layers.length - 1; depth > 0; depth--)
    feedBack(kernels, layers[depth - 1]!, layers[depth]!, rows, arrays.scratch);
  kernels.addTransposedSparseProduct(
    at.starts,
    at.indices,
    at.values,
    rows,
    at.errors,
    layers[0]!.width,
    at.gradient,
  );
  for (const layer of layers) addInterceptGradient(kernels, layer, rows);
}

/** Returns the softmax's loss, summed over one batch, and adds its gradient to the network's. */
export function addCrossEntropy(
  network: Network,
  rows: readonly number[],
  labels: Int32Array,
  dropOut?: DropOut,
): number {
  const { outputs, width, activations, errors } = network.layers.at(-1)!;
  forward(network, rows, dropOut);
  let loss = 0;
  for (let place = 0, offset = 0; place < rows.length; place++, offset += width * 4) {
    loss += network.kernels.crossEntropy(
      activations.byteOffset + offset,
      outputs,
      labels[rows[place]!]!,
      errors.byteOffset + offset,
    );
  }
  backward(network, rows.length);
  return loss;
}
