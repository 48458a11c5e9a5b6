import type { Dataset } from "../../../core/dataset.ts";
import { range, spans } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import type { Task } from "../../../core/runtime.ts";
import { emptyLinear, type Linear } from "../../../style/learners/linear.ts";
import { loadWeights, unload } from "../../../style/learners/logistic/layer.ts";
import { addCrossEntropy, type Network, openNetwork } from "../../../style/learners/logistic/network.ts";
import { ADAM_MOMENTS, adam } from "./adam.ts";

export type PerceptronSettings = {
  /** The width of each hidden layer. */
  readonly hidden: readonly number[];
  readonly rate: number;
  /** The L2 penalty, which scikit-learn calls alpha. */
  readonly penalty: number;
  readonly batchSize: number;
  /** An upper limit. Training stops once the loss has not fallen by `tolerance` for more than ten epochs. */
  readonly epochs: number;
  readonly tolerance: number;
};

const PATIENCE = 10;

export function startingBound(inputs: number, outputs: number): number {
  return Math.sqrt(6 / (inputs + outputs));
}

/** Glorot and Bengio's uniform start. */
export function randomLinear(inputs: number, outputs: number, random: Random): Linear {
  const linear = emptyLinear(inputs, outputs);
  const bound = startingBound(inputs, outputs);
  for (let cell = 0; cell < linear.weights.length; cell++)
    linear.weights[cell] = bound * (2 * random.fraction() - 1);
  return linear;
}

/** Returns the penalty on all but the intercepts, and adds its gradient to the network's. */
function addPenalty({ kernels, layers }: Network, penalty: number): number {
  let squares = 0;
  for (const { inputs, width, weights, gradient } of layers) {
    squares += kernels.dot(weights.byteOffset, weights.byteOffset, inputs * width);
    kernels.addScaled(gradient.byteOffset, weights.byteOffset, penalty, inputs * width);
  }
  return (penalty * squares) / 2;
}

/** Each step needs the last, so it takes one thread. */
export const trainPerceptronTask: Task<
  { data: Dataset; settings: PerceptronSettings; seed: number },
  Linear[]
> = {
  name: "train-perceptron",
  async run({ data: { matrix, labels, classCount }, settings, seed }, host): Promise<Linear[]> {
    const random = new Random(seed, "perceptron");
    const batchSize = Math.min(settings.batchSize, matrix.rows);
    const sizes = [...settings.hidden, classCount];
    const network = await openNetwork(matrix, { sizes, batchSize, moments: ADAM_MOMENTS }, host);
    const linears = network.layers.map(({ inputs, outputs }) => randomLinear(inputs, outputs, random));
    for (const [depth, layer] of network.layers.entries()) loadWeights(layer, linears[depth]!.weights);
    const step = adam(network.kernels, network.arrays, settings.rate);
    let best = Number.POSITIVE_INFINITY;
    let epoch = 0;
    for (let idle = 0; epoch < settings.epochs && idle <= PATIENCE; epoch++) {
      const order = random.shuffled(range(matrix.rows));
      let loss = 0;
      for (const [start, end] of spans(matrix.rows, batchSize)) {
        loss +=
          addCrossEntropy(network, order.slice(start, end), labels) + addPenalty(network, settings.penalty);
        step(end - start);
      }
      idle = loss / matrix.rows > best - settings.tolerance ? idle + 1 : 0;
      best = Math.min(best, loss / matrix.rows);
      host.advance(1);
    }
    host.advance(settings.epochs - epoch);
    for (const [depth, layer] of network.layers.entries())
      unload(layer, layer.weights, linears[depth]!.weights);
    return linears;
  },
};
