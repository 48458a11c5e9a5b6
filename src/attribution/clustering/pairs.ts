import { spans } from "../../core/lists.ts";
import type { Host } from "../../core/runtime.ts";
import { openWorkspace, SHORT_UNIT } from "../../style/learners/workspace.ts";

/** A number for each pair of items. */
export class PairMatrix {
  readonly count: number;
  private readonly cells: Float32Array;

  constructor(count: number) {
    this.count = count;
    this.cells = new Float32Array((count * (count - 1)) / 2);
  }

  get(one: number, other: number): number {
    return this.cells[cellOf(one, other)]!;
  }

  set(one: number, other: number, value: number): void {
    this.cells[cellOf(one, other)] = value;
  }

  subtract({ cells }: PairMatrix, factor: number): void {
    for (let cell = 0; cell < cells.length; cell++) this.cells[cell]! -= factor * cells[cell]!;
  }
}

function cellOf(one: number, other: number): number {
  return one > other ? (one * (one - 1)) / 2 + other : (other * (other - 1)) / 2 + one;
}

/** Rows that stay in the cache while every later vector passes over them. A multiple of 4, as the kernel needs. */
const BLOCK = 32;

/** The vectors must be no longer than 1, and their width a multiple of 32. Reports a total progress of 1. */
export async function pairProducts(vectors: readonly Float32Array[], host: Host): Promise<PairMatrix> {
  const count = vectors.length;
  const width = vectors[0]!.length;
  const { kernels, arrays, at } = await openWorkspace(
    { vector: [Float32Array, width], rows: [Int16Array, (count + 3) * width], out: [Float32Array, BLOCK] },
    host.loadWasm,
  );
  const rowAt = (row: number): number => at.rows + 2 * row * width;
  for (const [row, vector] of vectors.entries()) {
    arrays.vector.set(vector);
    kernels.toShorts(rowAt(row), at.vector, SHORT_UNIT, width);
  }
  const pairs = new PairMatrix(count);
  for (const [start, end] of spans(count, BLOCK)) {
    for (let row = start + 1; row < count; row++) {
      const columns = Math.min(end, row) - start;
      kernels.dotRows(rowAt(row), rowAt(start), columns, width, SHORT_UNIT ** -2, at.out);
      for (let column = 0; column < columns; column++) pairs.set(row, start + column, arrays.out[column]!);
    }
    host.advance(((count - start) ** 2 - (count - end) ** 2) / count ** 2);
  }
  return pairs;
}
