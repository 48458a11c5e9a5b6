import { spans } from "../../core/lists.ts";
import { type Host, shared } from "../../core/runtime.ts";
import { openWorkspace, SHORT_UNIT } from "../learners/workspace.ts";

/** Vectors no longer than 1, as 8-bit rows with a scale and a class each. */
export type VectorRows = {
  readonly width: number;
  readonly classCount: number;
  readonly rows: Int8Array;
  readonly scales: Float32Array;
  readonly labels: Int32Array;
};

/** Rows copied into the kernel's memory at a time. */
const SLAB = 1024;

export function packVectors(
  vectors: readonly Float32Array[],
  labels: readonly number[],
  classCount: number,
): VectorRows {
  const width = vectors[0]!.length;
  const packed = {
    width,
    classCount,
    rows: shared(Int8Array, vectors.length * width),
    scales: shared(Float32Array, vectors.length),
    labels: shared(Int32Array, vectors.length),
  };
  packed.labels.set(labels);
  const { rows } = packed;
  for (const [row, vector] of vectors.entries()) {
    let peak = 0;
    for (let cell = 0; cell < width; cell++) peak = Math.max(peak, Math.abs(vector[cell]!));
    packed.scales[row] = peak / 127;
    const factor = peak === 0 ? 0 : 127 / peak;
    for (let cell = 0; cell < width; cell++)
      rows[row * width + cell] = Math.floor(vector[cell]! * factor + 0.5);
  }
  return packed;
}

export function vectorAt({ width, rows, scales }: VectorRows, row: number): Float32Array {
  const vector = new Float32Array(width);
  const scale = scales[row]!;
  for (let cell = 0; cell < width; cell++) vector[cell] = rows[row * width + cell]! * scale;
  return vector;
}

export interface Nearest {
  /** For each class, the largest product with one of its rows, and that row. */
  readonly products: Float32Array;
  readonly rows: Int32Array;
}

export async function nearestByClass(
  packed: VectorRows,
  vectors: readonly Float32Array[],
  host: Host,
): Promise<Nearest[]> {
  const { width, classCount } = packed;
  const { kernels, arrays, at } = await openWorkspace(
    {
      vector: [Float32Array, width],
      queries: [Int16Array, vectors.length * width],
      rows: [Int8Array, SLAB * width],
      scales: [Float32Array, SLAB],
      labels: [Int32Array, SLAB],
      scratch: [Int16Array, 32 * (width + 2)],
      best: [Float32Array, vectors.length * classCount],
      nearest: [Int32Array, vectors.length * classCount],
    },
    host.loadWasm,
  );
  for (const [index, vector] of vectors.entries()) {
    arrays.vector.set(vector);
    kernels.toShorts(at.queries + index * width * 2, at.vector, SHORT_UNIT, width);
  }
  arrays.best.fill(Number.NEGATIVE_INFINITY);
  for (const [start, end] of spans(packed.labels.length, SLAB)) {
    arrays.rows.set(packed.rows.subarray(start * width, end * width));
    arrays.scales.set(packed.scales.subarray(start, end));
    arrays.labels.set(packed.labels.subarray(start, end));
    kernels.raiseNearest(
      at.queries,
      vectors.length,
      1 / SHORT_UNIT,
      at.rows,
      at.scales,
      at.labels,
      start,
      end - start,
      width,
      classCount,
      at.scratch,
      at.best,
      at.nearest,
    );
  }
  return vectors.map((_, index) => ({
    products: arrays.best.slice(index * classCount, (index + 1) * classCount),
    rows: arrays.nearest.slice(index * classCount, (index + 1) * classCount),
  }));
}
