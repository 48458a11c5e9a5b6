import { sum } from "../../../core/lists.ts";
import { shared, type Task } from "../../../core/runtime.ts";
import { layerNorm } from "./layer-norm.ts";
import type { Shape } from "./shape.ts";
import { type Capacity, Stack } from "./stack.ts";

/** A BERT's tables, each with rows of its width. */
export type Embeddings = {
  readonly words: Float32Array;
  /** From the first token's on, with the first segment's row added to each. */
  readonly positions: Float32Array;
  readonly norm: { readonly weights: Float32Array; readonly biases: Float32Array };
};

/** One text as it leaves the frozen layers. These are most of the memory, so a cell takes 16 bits. */
export type Activations = {
  /** Of its chunks. */
  readonly lengths: readonly number[];
  readonly codes: Uint16Array;
  readonly step: number;
};

const ZERO = 32768;

export function unpack({ codes, step }: Activations, out: Float32Array): void {
  for (let at = 0; at < codes.length; at++) out[at] = (codes[at]! - ZERO) * step;
}

/** Returns the step. */
function pack(cells: Float32Array, codes: Uint16Array): number {
  let top = 0;
  for (let at = 0; at < cells.length; at++) top = Math.max(top, Math.abs(cells[at]!));
  const step = top / (ZERO - 1) || 1;
  for (let at = 0; at < cells.length; at++) codes[at] = Math.round(cells[at]! / step) + ZERO;
  return step;
}

export function lookUp(
  { words, positions, norm }: Embeddings,
  { width, epsilon }: Shape,
  chunks: readonly (readonly number[])[],
  out: Float32Array,
): void {
  let row = 0;
  for (const chunk of chunks) {
    for (const [place, token] of chunk.entries()) {
      for (let at = 0; at < width; at++)
        out[row * width + at] = words[token * width + at]! + positions[place * width + at]!;
      row++;
    }
  }
  layerNorm(norm, epsilon, out, row);
}

export interface Lowering {
  readonly shape: Shape;
  readonly embeddings: Embeddings;
  /** Of the frozen layers. */
  readonly weights: Float32Array;
  readonly capacity: Capacity;
  /** Each text's chunks of tokens. */
  readonly texts: readonly (readonly (readonly number[])[])[];
}

export const lowerLayersTask: Task<Lowering, Activations[]> = {
  name: "lower-layers",
  isLocal: true,
  async run({ shape, embeddings, weights, capacity, texts }, host): Promise<Activations[]> {
    const stack = await Stack.open(shape, weights, capacity, false, host);
    let free = shared(Uint16Array, shape.width * sum(texts.flat().map(({ length }) => length)));
    return texts.map((chunks) => {
      const lengths = chunks.map(({ length }) => length);
      lookUp(embeddings, shape, chunks, stack.arrays.input);
      const cells = stack.forward(lengths);
      const codes = free.subarray(0, cells.length);
      free = free.subarray(cells.length);
      host.advance(1);
      return { lengths, codes, step: pack(cells, codes) };
    });
  },
};
