import { spans } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { DenseVectors, ProductsVisitor } from "../../../style/learners/products/dense-vectors.ts";
import { squaredLength } from "../../../style/learners/products/distances.ts";

/** The radial kernel exp(−gamma × distance²), or with no gamma the plain product. */
export type Kernel = { readonly gamma: number | null };

/** Wraps a visitor of products between `held` rows and others, so that it sees the kernel's values. */
export function throughKernel(
  { gamma }: Kernel,
  matrix: Matrix,
  held: readonly number[],
  squareAt: (place: number) => number,
  visit: ProductsVisitor,
): ProductsVisitor {
  if (gamma === null) return visit;
  const squares = Float64Array.from(held, (row) => squaredLength(matrix, row));
  return (place, products) => {
    const square = squareAt(place);
    for (let lane = 0; lane < products.length; lane++) {
      products[lane] = Math.exp(-gamma * Math.max(square + squares[lane]! - 2 * products[lane]!, 0));
    }
    visit(place, products);
  };
}

/** The kernel between two lists of the matrix's rows. The result has a row for each of `down`. */
export function gramOf(
  kernel: Kernel,
  matrix: Matrix,
  dense: DenseVectors,
  down: readonly number[],
  across: readonly number[],
): Float32Array {
  const gram = new Float32Array(down.length * across.length);
  const squares = down.map((row) => squaredLength(matrix, row));
  for (const [start, end] of spans(across.length, dense.capacity)) {
    const held = across.slice(start, end);
    const keep: ProductsVisitor = (place, values) => gram.set(values, place * across.length + start);
    dense.multiplyRows(
      matrix,
      held,
      down,
      throughKernel(kernel, matrix, held, (place) => squares[place]!, keep),
    );
  }
  return gram;
}
