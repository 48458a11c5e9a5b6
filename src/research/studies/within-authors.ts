import { range } from "../../core/lists.ts";
import type { Matrix } from "../../core/matrix.ts";
import { Random } from "../../core/random.ts";
import type { Host } from "../../core/runtime.ts";
import { addScaled, dot, normalise } from "../../core/vectors.ts";
import { LANES, openLanes } from "./lanes.ts";

const POWER_STEPS = 2;

/** In place: each lane sums to 0 over each author's files, has length 1, and is square to the lanes before it. */
function toBasis(cells: Float32Array, sizes: readonly number[]): void {
  const basis: Float32Array[] = [];
  for (let lane = 0; lane < LANES; lane++) {
    const vector = new Float32Array(cells.length / LANES).map((_, row) => cells[row * LANES + lane]!);
    normalise(vector);
    let start = 0;
    for (const size of sizes) {
      const own = vector.subarray(start, start + size);
      const centre = own.reduce((total, value) => total + value, 0) / size;
      own.set(own.map((value) => value - centre));
      start += size;
    }
    // The second round removes what rounding left, and with it any lane that the earlier ones already span.
    for (const _ of range(2)) for (const earlier of basis) addScaled(vector, earlier, -dot(vector, earlier));
    normalise(vector);
    basis.push(vector);
    for (const [row, value] of vector.entries()) cells[row * LANES + lane] = value;
  }
}

/**
 * The main ways in which one person's files differ from each other, which are mostly those of their tasks. They are
 * rows whose products with themselves sum to the leading part of the scatter within authors, times `scale` squared
 * (Halko, Martinsson and Tropp, 2011). `files` has its rows author by author, and `sizes` counts each author's.
 */
export async function withinAuthorRows(
  files: Matrix,
  sizes: readonly number[],
  scale: number,
  seed: number,
  host: Host,
): Promise<Matrix> {
  const { weights, gather, apply } = await openLanes([files], host);
  const random = new Random(seed, "within-authors");
  let cells: Float32Array = new Float32Array(files.rows * LANES).map(() => random.fraction() - 0.5);
  for (let step = 0; step <= POWER_STEPS; step++) {
    if (step > 0) cells = apply(files);
    toBasis(cells, sizes);
    weights.fill(0);
    gather(files, cells);
  }
  const { columns } = files;
  const [indices, values] = [new Int32Array(weights.length), new Float32Array(weights.length)];
  for (let lane = 0, at = 0; lane < LANES; lane++) {
    for (let column = 0; column < columns; column++, at++) {
      indices[at] = column;
      values[at] = scale * weights[column * LANES + lane]!;
    }
  }
  return {
    rows: LANES,
    columns,
    starts: Int32Array.from(range(LANES + 1), (lane) => lane * columns),
    indices,
    values,
  };
}
