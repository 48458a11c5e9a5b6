import type { Kernels } from "../../../style/learners/workspace.ts";
import type { Affine } from "./shape.ts";

/** A matrix in a workspace: its first cell, and how many cells on the next row and the next column are. */
export type Grid = readonly [cells: Float32Array, down: number, across: number];

export function turned([cells, down, across]: Grid): Grid {
  return [cells, across, down];
}

/** Products and linear maps, on arrays that lie in the kernels' memory. */
export class Algebra {
  readonly kernels: Kernels;
  private readonly scratch: Float32Array;

  constructor(kernels: Kernels, scratch: Float32Array) {
    this.kernels = kernels;
    this.scratch = scratch;
  }

  /** out += left × right. The cells of a row of `out` are adjacent. */
  addProduct(out: Grid, left: Grid, right: Grid, rows: number, inner: number, columns: number): void {
    const place = ([cells, down, across]: Grid) => [cells.byteOffset, down, across] as const;
    const { byteOffset } = this.scratch;
    this.kernels.addStridedProduct(
      ...place(left),
      ...place(right),
      out[0].byteOffset,
      out[1],
      rows,
      inner,
      columns,
      byteOffset,
    );
  }

  /** Maps `rows` rows of `input` to `out`. */
  map({ weights, biases }: Affine, input: Float32Array, out: Float32Array, rows: number): void {
    const [outputs, inputs] = [biases.length, weights.length / biases.length];
    for (let row = 0; row < rows; row++) out.set(biases, row * outputs);
    this.addProduct([out, outputs, 1], [input, inputs, 1], [weights, 1, inputs], rows, inputs, outputs);
  }

  /** Adds to a map's `gradient`, from the `errors` of its outputs. */
  addGradient({ weights, biases }: Affine, input: Float32Array, errors: Float32Array, rows: number): void {
    const [outputs, inputs] = [biases.length, weights.length / biases.length];
    this.addProduct([weights, inputs, 1], [errors, 1, outputs], [input, inputs, 1], outputs, rows, inputs);
    for (let row = 0, at = 0; row < rows; row++) {
      for (let output = 0; output < outputs; output++) biases[output]! += errors[at++]!;
    }
  }

  /** Adds the errors of a map's inputs to `out`. */
  passBack({ weights, biases }: Affine, errors: Float32Array, out: Float32Array, rows: number): void {
    const [outputs, inputs] = [biases.length, weights.length / biases.length];
    this.addProduct([out, inputs, 1], [errors, outputs, 1], [weights, inputs, 1], rows, outputs, inputs);
  }
}
