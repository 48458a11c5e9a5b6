import type { Dataset } from "../../../core/dataset.ts";
import { range, spans, sum } from "../../../core/lists.ts";
import { type Host, inTurn, type Runner, shared, type Task } from "../../../core/runtime.ts";
import { addScaled } from "../../../core/vectors.ts";
import { padded } from "../float-kernels.ts";
import { loadWeights, unload } from "./layer.ts";
import type { Objective } from "./lbfgs.ts";
import { addCrossEntropy, openNetwork } from "./network.ts";

export type Shard = readonly [start: number, end: number];

const BATCH_SIZE = 256;
/** This many multiplications take about 30 ms, beside which sending a task costs little. */
const LEAST_WORK_A_SHARD = 1e8;
/** A shard copies all the weights in and out, which takes enough rows to be worth it. */
const LEAST_ROWS_A_SHARD = 1024;
const MOST_SHARDS = 16;

/** They depend on the data alone, so the number of threads cannot change how a sum is rounded. */
export function shardsOf({ matrix, classCount }: Dataset): Shard[] {
  const work = matrix.values.length * padded(classCount);
  const count = Math.min(work / LEAST_WORK_A_SHARD, matrix.rows / LEAST_ROWS_A_SHARD, MOST_SHARDS);
  return spans(matrix.rows, Math.ceil(matrix.rows / Math.max(Math.floor(count), 1)));
}

/** The cross-entropy of a `Linear`'s weights, summed over some rows, on this thread. */
export async function shardLoss(
  { matrix, labels, classCount }: Dataset,
  [first, last]: Shard,
  host: Host,
): Promise<Objective> {
  const network = await openNetwork(matrix, { sizes: [classCount], batchSize: BATCH_SIZE, moments: 0 }, host);
  const layer = network.layers[0]!;
  const rows = range(last - first).map((place) => first + place);
  return async (weights, gradient) => {
    loadWeights(layer, weights);
    layer.gradient.fill(0);
    let loss = 0;
    for (const [start, end] of spans(rows.length, BATCH_SIZE))
      loss += addCrossEntropy(network, rows.slice(start, end), labels);
    unload(layer, layer.gradient, gradient);
    return loss;
  };
}

/** `gradient` is shared, and is written to: a new one for each of some 2,000 calls would pile up. */
export const shardLossTask: Task<
  { data: Dataset; shard: Shard; weights: Float32Array; gradient: Float32Array },
  number
> = {
  name: "logistic-shard",
  isLocal: true,
  run: async ({ data, shard, weights, gradient }, host) =>
    (await shardLoss(data, shard, host))(weights, gradient),
};

/** The same over all rows, on all threads. */
export function threadedLoss(data: Dataset, shards: readonly Shard[], runner: Runner): Objective {
  const size = (data.matrix.columns + 1) * data.classCount;
  const parts = shards.map((shard) => ({ shard, gradient: shared(Float32Array, size) }));
  return async (weights, gradient) => {
    const losses = await inTurn(parts, runner, (part) =>
      runner.run(shardLossTask, { data, weights, ...part }),
    );
    gradient.fill(0);
    for (const part of parts) addScaled(gradient, part.gradient, 1);
    return sum(losses);
  };
}
