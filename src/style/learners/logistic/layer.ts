import { padded } from "../float-kernels.ts";
import type { Kernels } from "../workspace.ts";

/** A dense layer in a workspace. Every array has rows of `width` cells, of which those past `outputs` are 0. */
export type Layer = {
  readonly inputs: number;
  readonly outputs: number;
  readonly width: number;
  /** A row for each input, and one for the intercepts. */
  readonly weights: Float32Array;
  /** The loss's gradient with respect to each weight, summed over rows. */
  readonly gradient: Float32Array;
  /** A row for each row of the batch. */
  readonly activations: Float32Array;
  /** The loss's gradient by each of the batch's activations. */
  readonly errors: Float32Array;
};

export function weightCells(inputs: number, outputs: number): number {
  return (inputs + 1) * padded(outputs);
}

export function loadWeights({ inputs, outputs, width, weights }: Layer, source: Float32Array): void {
  for (let row = 0; row <= inputs; row++)
    weights.set(source.subarray(row * outputs, (row + 1) * outputs), row * width);
}

/** Copies the layer's weights, or their gradient, without the padding. */
export function unload({ inputs, outputs, width }: Layer, cells: Float32Array, target: Float32Array): void {
  for (let row = 0; row <= inputs; row++)
    target.set(cells.subarray(row * width, row * width + outputs), row * outputs);
}

/** Starts each row's activations at the intercepts, for a product to be added to. */
export function startAtIntercepts({ inputs, width, weights, activations }: Layer, rows: number): void {
  const intercepts = weights.subarray(inputs * width);
  for (let row = 0; row < rows; row++) activations.set(intercepts, row * width);
}

export function addInterceptGradient(
  kernels: Kernels,
  { inputs, width, gradient, errors }: Layer,
  rows: number,
): void {
  for (let row = 0; row < rows; row++) {
    kernels.addScaled(
      gradient.byteOffset + inputs * width * 4,
      errors.byteOffset + row * width * 4,
      1,
      width,
    );
  }
}

/** Rectifies the activations of `below`, and adds their product with the layer's weights to its own. */
export function feedForward(kernels: Kernels, below: Layer, layer: Layer, rows: number): void {
  const input = below.activations.byteOffset;
  const { inputs, width, weights, activations } = layer;
  kernels.rectify(input, rows * below.width);
  kernels.addDenseProduct(
    input,
    below.width,
    1,
    rows,
    inputs,
    weights.byteOffset,
    width,
    activations.byteOffset,
  );
}

/** Adds to the layer's gradient, and sets the errors of `below`. `scratch` has room for the weights, transposed. */
export function feedBack(
  kernels: Kernels,
  below: Layer,
  layer: Layer,
  rows: number,
  scratch: Float32Array,
): void {
  const { inputs, outputs, width } = layer;
  const [input, errors, turned] = [below.activations.byteOffset, layer.errors.byteOffset, scratch.byteOffset];
  kernels.addDenseProduct(input, 1, below.width, inputs, rows, errors, width, layer.gradient.byteOffset);
  kernels.transposeCells(layer.weights.byteOffset, inputs, outputs, width, turned, below.width);
  below.errors.fill(0);
  kernels.addDenseProduct(errors, width, 1, rows, outputs, turned, below.width, below.errors.byteOffset);
  // This also clears the padding, which the scratch may have dirtied.
  kernels.rectifyErrors(below.errors.byteOffset, input, rows * below.width);
}
