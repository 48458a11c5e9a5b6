import type { Dataset } from "../../../../core/dataset.ts";
import { range, spans } from "../../../../core/lists.ts";
import { Random } from "../../../../core/random.ts";
import type { Task } from "../../../../core/runtime.ts";
import { emptyLinear, type Linear } from "../../../../style/learners/linear.ts";
import { type Layer, loadWeights, unload } from "../../../../style/learners/logistic/layer.ts";
import {
  addCrossEntropy,
  type DropOut,
  type Network,
  openNetwork,
} from "../../../../style/learners/logistic/network.ts";
import { ADAM_MOMENTS, adam } from "../adam.ts";
import { randomLinear } from "../perceptron-training.ts";

export type MatcherSettings = {
  /** The widths of the base network's layers. The last is the embedding. */
  readonly hidden: readonly number[];
  /** The width of the matcher's own layer. */
  readonly units: number;
  readonly dropout: number;
  /** Adam's, under the softmax and then on pairs. At the first rate, pairs undo what tells close authors apart. */
  readonly rate: number;
  readonly pairRate: number;
  readonly batchSize: number;
  /** The epochs of the base network under a softmax over authors. `epochs` are those of the whole network on pairs. */
  readonly baseEpochs: number;
  readonly epochs: number;
};

/**
 * Inverted dropout, to the nearest 1/256. The errors of the units that stay are not scaled up to match, since
 * Adam's steps do not depend on a layer's scale.
 */
export function dropout(share: number, random: Random): DropOut {
  const dropped = Math.round(256 * share);
  const factors = Float32Array.from(range(256), (byte) => (byte < dropped ? 0 : 256 / (256 - dropped)));
  return ({ activations, width }: Layer, rows) => {
    for (let cell = 0, bits = 0; cell < rows * width; cell++, bits >>>= 8) {
      if (cell % 4 === 0) bits = random.bits();
      activations[cell]! *= factors[bits & 255]!;
    }
  };
}

export function weightsOf({ layers }: Network): Linear[] {
  return layers.map((layer) => {
    const linear = emptyLinear(layer.inputs, layer.outputs);
    unload(layer, layer.weights, linear.weights);
    return linear;
  });
}

export interface PretrainingInput {
  readonly data: Dataset;
  readonly settings: MatcherSettings;
  readonly seed: number;
}

/** Gives the base network's layers, and last the softmax over authors that it was trained under. */
export const pretrainTask: Task<PretrainingInput, Linear[]> = {
  name: "pretrain-base",
  async run({ data: { matrix, labels, classCount }, settings, seed }, host): Promise<Linear[]> {
    const random = new Random(seed, "base network");
    const { hidden, batchSize, baseEpochs, rate } = settings;
    const sizes = [...hidden, classCount];
    const network = await openNetwork(matrix, { sizes, batchSize, moments: ADAM_MOMENTS }, host);
    for (const layer of network.layers)
      loadWeights(layer, randomLinear(layer.inputs, layer.outputs, random).weights);
    const step = adam(network.kernels, network.arrays, rate);
    const dropOut = dropout(settings.dropout, random);
    for (let epoch = 0; epoch < baseEpochs; epoch++) {
      const order = random.shuffled(range(matrix.rows));
      for (const [start, end] of spans(matrix.rows, batchSize)) {
        addCrossEntropy(network, order.slice(start, end), labels, dropOut);
        step(end - start);
      }
      host.advance(1);
    }
    return weightsOf(network);
  },
};
