import type { Matrix } from "../../../core/matrix.ts";
import type { KernelWorkspace } from "../workspace.ts";

export type Floats = readonly [Float32ArrayConstructor, number];
type Integers = readonly [Int32ArrayConstructor, number];

/** Room in a workspace for some rows of a sparse matrix. */
export type BatchPlan = { readonly starts: Integers; readonly indices: Integers; readonly values: Floats };

/** For any `size` distinct rows. */
export function batchPlan({ rows, starts, values }: Matrix, size: number): BatchPlan {
  let longest = 0;
  for (let row = 0; row < rows; row++) longest = Math.max(longest, starts[row + 1]! - starts[row]!);
  const cells = Math.min(values.length, size * longest);
  return { starts: [Int32Array, size + 1], indices: [Int32Array, cells], values: [Float32Array, cells] };
}

export function loadBatch(
  batch: KernelWorkspace<BatchPlan>["arrays"],
  { starts, indices, values }: Matrix,
  rows: readonly number[],
): void {
  // Each run of neighbouring rows is one copy.
  for (let place = 0, first = 0; place < rows.length; place++) {
    const row = rows[place]!;
    batch.starts[place + 1] = batch.starts[place]! + starts[row + 1]! - starts[row]!;
    if (rows[place + 1] === row + 1) continue;
    batch.indices.set(indices.subarray(starts[rows[first]!], starts[row + 1]), batch.starts[first]);
    batch.values.set(values.subarray(starts[rows[first]!], starts[row + 1]), batch.starts[first]);
    first = place + 1;
  }
}
