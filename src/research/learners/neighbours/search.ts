import { range, spans } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { Host } from "../../../core/runtime.ts";
import { DenseVectors } from "../../../style/learners/products/dense-vectors.ts";
import { squaredDistance, squaredLength } from "../../../style/learners/products/distances.ts";

export type Neighbour = { readonly row: number; readonly squaredDistance: number };

/** The most that one operation on floats can be off by, as a share of its result, with a margin. */
const ROUNDING: number = 2 ** -23;

function insert(nearest: Neighbour[], neighbour: Neighbour, count: number): void {
  let place = nearest.length;
  while (place > 0 && neighbour.squaredDistance < nearest[place - 1]!.squaredDistance) place--;
  nearest.splice(place, 0, neighbour);
  if (nearest.length > count) nearest.pop();
}

/**
 * For each query, its `count` nearest known rows, nearest first, with ties to the earlier row. Float products
 * rule out nearly every row, allowing for their rounding; the rest are measured exactly.
 */
export async function nearestRows(
  known: Matrix,
  queries: Matrix,
  count: number,
  host: Host,
): Promise<Neighbour[][]> {
  const dense = await DenseVectors.open(known, queries.rows, host);
  const rows = range(known.rows);
  const knownSquares = Float64Array.from(rows, (row) => squaredLength(known, row));
  return spans(queries.rows, dense.capacity).flatMap(([start, end]) => {
    const held = range(end - start).map((lane) => start + lane);
    const squares = Float64Array.from(held, (query) => squaredLength(queries, query));
    const nearest = held.map((): Neighbour[] => []);
    const reach = new Float64Array(held.length).fill(Number.POSITIVE_INFINITY);
    dense.multiplyRows(queries, held, rows, (row, products) => {
      const trusted = 1 - ROUNDING * (known.starts[row + 1]! - known.starts[row]! + 1);
      const square = knownSquares[row]!;
      for (let lane = 0; lane < products.length; lane++) {
        if (trusted * (square + squares[lane]!) - 2 * products[lane]! >= reach[lane]!) continue;
        const distance = squaredDistance(known, row, queries, start + lane);
        insert(nearest[lane]!, { row, squaredDistance: distance }, count);
        if (nearest[lane]!.length === count) reach[lane] = nearest[lane]![count - 1]!.squaredDistance;
      }
    });
    return nearest;
  });
}
