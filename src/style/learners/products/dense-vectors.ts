import { spans } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { Host } from "../../../core/runtime.ts";
import { padded } from "../float-kernels.ts";
import { type KernelWorkspace, openWorkspace } from "../workspace.ts";
import { type BatchPlan, batchPlan, type Floats, loadBatch } from "./batch.ts";

type Plan = BatchPlan & { readonly cells: Floats; readonly products: Floats };

/** Receives a row's place in the list, and its product with each of the dense vectors. */
export type ProductsVisitor = (place: number, products: Float32Array) => void;

const BATCH_SIZE = 256;
/** An odd number of strips of 32, so that one strip spreads over the whole cache. */
const WIDE = 96;
/** Up to this many columns, `WIDE` vectors take at most 48 MB. */
const MOST_COLUMNS_WHEN_WIDE: number = 2 ** 17;

/** A few dense vectors side by side, to be multiplied all at once with the rows of one sparse matrix. */
export class DenseVectors {
  private readonly space: KernelWorkspace<Plan>;
  private readonly matrix: Matrix;
  /** How many vectors it holds at most. */
  readonly capacity: number;

  private constructor(space: KernelWorkspace<Plan>, matrix: Matrix, capacity: number) {
    this.space = space;
    this.matrix = matrix;
    this.capacity = capacity;
  }

  /** Its capacity may be less than `wanted`. */
  static async open(matrix: Matrix, wanted: number, { loadWasm }: Host): Promise<DenseVectors> {
    const capacity = Math.min(padded(wanted), matrix.columns > MOST_COLUMNS_WHEN_WIDE ? 32 : WIDE);
    const plan: Plan = {
      ...batchPlan(matrix, BATCH_SIZE),
      cells: [Float32Array, matrix.columns * capacity],
      products: [Float32Array, BATCH_SIZE * capacity],
    };
    return new DenseVectors(await openWorkspace(plan, loadWasm), matrix, capacity);
  }

  /** Sets one column of every vector. */
  setColumn(column: number, cells: Float32Array): void {
    this.space.arrays.cells.set(cells, column * padded(cells.length));
  }

  /** Multiplies the first `count` vectors with some of the matrix's rows. */
  multiply(count: number, rows: readonly number[], visit: ProductsVisitor): void {
    const { kernels, arrays, at } = this.space;
    const width = padded(count);
    for (const [start, end] of spans(rows.length, BATCH_SIZE)) {
      loadBatch(arrays, this.matrix, rows.slice(start, end));
      arrays.products.fill(0, 0, (end - start) * width);
      kernels.addSparseProduct(at.starts, at.indices, at.values, end - start, at.cells, width, at.products);
      for (let place = start, first = 0; place < end; place++, first += width) {
        visit(place, arrays.products.subarray(first, first + count));
      }
    }
  }

  /** Multiplies with some rows of `other` as the vectors. The stored vectors must be all zeros, and are left so. */
  multiplyRows(
    other: Matrix,
    held: readonly number[],
    rows: readonly number[],
    visit: ProductsVisitor,
  ): void {
    this.write(other, held, 1);
    this.multiply(held.length, rows, visit);
    this.write(other, held, 0);
  }

  private write({ starts, indices, values }: Matrix, held: readonly number[], factor: number): void {
    const { cells } = this.space.arrays;
    const width = padded(held.length);
    for (const [lane, row] of held.entries()) {
      for (let at = starts[row]!; at < starts[row + 1]!; at++) {
        cells[indices[at]! * width + lane] = factor * values[at]!;
      }
    }
  }
}
