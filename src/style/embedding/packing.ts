import { shared } from "../../core/runtime.ts";
import type { Address } from "../learners/float-kernels.ts";
import type { Kernels } from "../learners/workspace.ts";
import type { Projection } from "./projection.ts";
import type { EmbeddingSettings } from "./settings.ts";

/** The widths that lose least of a normal distribution (Max, 1960). */
const CODE_WIDTH = { 2: 0.9957, 4: 0.3352, 8: 0.0308 } as const;

/** Room in a workspace for one row's codes, which lie `at` that address. */
interface Packer extends Pick<EmbeddingSettings, "dimensions" | "bits"> {
  readonly kernels: Kernels;
  readonly codes: Uint8Array;
  readonly at: Address;
}

/** The rows in order of their keys, unsigned. One native sort, of key and row together in 64 bits. */
function rowsByKey(keys: Int32Array): Int32Array {
  const pairs = new BigUint64Array(keys.length);
  const halves = new Uint32Array(pairs.buffer);
  for (let row = 0; row < keys.length; row++) {
    halves[2 * row] = row;
    halves[2 * row + 1] = keys[row]!;
  }
  pairs.sort();
  return keys.map((_, position) => halves[2 * position]!);
}

/** `rowAt` says where a row's 16-bit weights lie, and what they are to be multiplied by. */
export function packProjection(
  keyOfRow: Int32Array,
  packer: Packer,
  rowAt: (row: number) => { readonly address: Address; readonly value: number },
): Projection {
  const { kernels, dimensions, bits } = packer;
  const keys = shared(Uint32Array, keyOfRow.length);
  const scales = shared(Float32Array, keyOfRow.length);
  const codes = shared(Uint8Array, keyOfRow.length * packer.codes.length);
  for (const [position, row] of rowsByKey(keyOfRow).entries()) {
    const { address, value } = rowAt(row);
    keys[position] = keyOfRow[row]!;
    scales[position] = kernels.packRow(address, dimensions, bits, CODE_WIDTH[bits], packer.at) * value;
    codes.set(packer.codes, position * packer.codes.length);
  }
  return { keys, scales, codes };
}
