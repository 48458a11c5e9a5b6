import { InputError } from "../../../core/errors.ts";
import { range, spans, sum } from "../../../core/lists.ts";
import { grouped } from "../../../core/wording.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import type { Linear } from "../../../style/learners/linear.ts";
import { loadWeights, weightCells } from "../../../style/learners/logistic/layer.ts";
import { forward, openNetwork } from "../../../style/learners/logistic/network.ts";
import { toProbabilities } from "../../../style/learners/probabilities.ts";
import { type PerceptronSettings, trainPerceptronTask } from "./perceptron-training.ts";

/** Training holds four floats for each: a gigabyte. */
const MOST_WEIGHTS: number = 2 ** 26;
const ROWS_AT_ONCE = 64;

export function checkSize(name: string, sizes: readonly number[]): void {
  const count = sum(sizes.slice(1).map((size, depth) => weightCells(sizes[depth]!, size)));
  if (count <= MOST_WEIGHTS) return;
  throw new InputError([
    `${name} would need ${grouped(count)} weights, for layers of ${sizes.join(", ")}; the limit is ${grouped(MOST_WEIGHTS)}.`,
    "Use fewer features or narrower layers, or the learner knn.",
  ]);
}

export const multilayerPerceptron: Estimator<PerceptronSettings, readonly Linear[]> = {
  name: "mlp",
  summary: "A neural network of dense ReLU layers, trained by Adam",
  defaults: { hidden: [100], rate: 1e-3, penalty: 1e-4, batchSize: 200, epochs: 200, tolerance: 1e-4 },
  needs: "like-scales",
  objection({ hidden, rate, batchSize, epochs }): string | undefined {
    if (rate === 0 || rate > 1) return "rate must be above 0 and at most 1";
    return [...hidden, batchSize, epochs].every((count) => Number.isInteger(count) && count > 0)
      ? undefined
      : "hidden, batchSize and epochs take whole numbers above 0";
  },
  async fit(data, settings, seed, { runner, progress }): Promise<readonly Linear[]> {
    checkSize("mlp", [data.matrix.columns, ...settings.hidden, data.classCount]);
    return runner.run(trainPerceptronTask, { data, settings, seed }, progress("Training", settings.epochs));
  },
  async predict(linears, matrix, host): Promise<Float32Array[]> {
    const sizes = linears.map(({ outputs }) => outputs);
    const network = await openNetwork(matrix, { sizes, batchSize: ROWS_AT_ONCE, moments: 0 }, host);
    for (const [depth, layer] of network.layers.entries()) loadWeights(layer, linears[depth]!.weights);
    const { outputs, width, activations } = network.layers.at(-1)!;
    return spans(matrix.rows, ROWS_AT_ONCE).flatMap(([start, end]) => {
      const places = range(end - start);
      forward(
        network,
        places.map((place) => start + place),
      );
      return places.map((place) =>
        toProbabilities(new Float64Array(activations.subarray(place * width, place * width + outputs))),
      );
    });
  },
};
