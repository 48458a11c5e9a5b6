import { range, spans } from "../../../../core/lists.ts";
import type { Matrix } from "../../../../core/matrix.ts";
import type { Host } from "../../../../core/runtime.ts";
import type { Linear } from "../../../../style/learners/linear.ts";
import {
  feedForward,
  type Layer,
  loadWeights,
  startAtIntercepts,
} from "../../../../style/learners/logistic/layer.ts";
import {
  type DropOut,
  forward,
  type Network,
  openNetwork,
} from "../../../../style/learners/logistic/network.ts";

/** The base network's layers, and then the matcher's two. */
export type SiameseWeights = readonly Linear[];

/** Both sides of a pair go through one base network, so a batch holds both files of each pair. */
export interface SiameseNetwork {
  /** All the layers. */
  readonly network: Network;
  readonly base: Network;
  /** The base network's last layer. */
  readonly embeddings: Layer;
  /** What the matcher reads: a row for each pair, with the absolute differences of its embeddings. */
  readonly gaps: Layer;
  readonly hidden: Layer;
  /** Its outputs are for "different" and "same". */
  readonly verdicts: Layer;
}

const ROWS_AT_ONCE = 64;

/** For up to `size` rows, and as many pairs, at a time. */
export async function openSiamese(
  weights: SiameseWeights,
  matrix: Matrix,
  host: Host,
  { size, moments } = { size: ROWS_AT_ONCE, moments: 0 },
): Promise<SiameseNetwork> {
  const sizes = weights.map(({ outputs }) => outputs);
  const network = await openNetwork(matrix, { sizes, batchSize: 2 * size, moments }, host);
  for (const [depth, layer] of network.layers.entries()) loadWeights(layer, weights[depth]!.weights);
  const [last, hidden, verdicts] = network.layers.slice(-3) as [Layer, Layer, Layer];
  const half = (cells: Float32Array, which: number): Float32Array =>
    cells.subarray(which * size * last.width, (which + 1) * size * last.width);
  const [embeddings, gaps] = range(2).map((which) => ({
    ...last,
    activations: half(last.activations, which),
    errors: half(last.errors, which),
  })) as [Layer, Layer];
  const layers = [...network.layers.slice(0, -3), embeddings];
  return { network, base: { ...network, layers }, embeddings, gaps, hidden, verdicts };
}

export function rowOf({ width, outputs }: Layer, cells: Float32Array, row: number): Float32Array {
  return cells.subarray(row * width, row * width + outputs);
}

/** Sets the embeddings of one batch, each of length 1 unless it is 0, and returns the lengths that they had. */
export function embedBatch(
  { base, embeddings }: SiameseNetwork,
  rows: readonly number[],
  dropOut?: DropOut,
): number[] {
  const { activations, width } = embeddings;
  forward(base, rows, dropOut);
  base.kernels.rectify(activations.byteOffset, rows.length * width);
  return rows.map((_, place) => base.kernels.normalise(activations.byteOffset + 4 * place * width, width));
}

/** Gives an embedding for each row of the network's matrix. */
export function embedRows(siamese: SiameseNetwork): Float32Array[] {
  const { base, embeddings } = siamese;
  return spans(base.matrix.rows, ROWS_AT_ONCE).flatMap(([start, end]) => {
    const places = range(end - start);
    embedBatch(
      siamese,
      places.map((place) => start + place),
    );
    return places.map((place) => rowOf(embeddings, embeddings.activations, place).slice());
  });
}

export type VectorPair = readonly [Float32Array, Float32Array];

/** Sets the activations of the matcher's layers for one batch of pairs of embeddings. */
export function forwardPairs(
  { network, gaps, hidden, verdicts }: SiameseNetwork,
  pairs: readonly VectorPair[],
): void {
  const { activations, width } = gaps;
  for (const [place, [left, right]] of pairs.entries()) {
    for (let cell = 0; cell < left.length; cell++)
      activations[place * width + cell] = Math.abs(left[cell]! - right[cell]!);
  }
  startAtIntercepts(hidden, pairs.length);
  startAtIntercepts(verdicts, pairs.length);
  feedForward(network.kernels, gaps, hidden, pairs.length);
  feedForward(network.kernels, hidden, verdicts, pairs.length);
}

/** For each pair of embeddings, the log odds that one person wrote both files. */
export function matchPairs(siamese: SiameseNetwork, pairs: readonly VectorPair[]): number[] {
  const { activations, width } = siamese.verdicts;
  return spans(pairs.length, ROWS_AT_ONCE).flatMap(([start, end]) => {
    forwardPairs(siamese, pairs.slice(start, end));
    return range(end - start).map((place) => activations[place * width + 1]! - activations[place * width]!);
  });
}
