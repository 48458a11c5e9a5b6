import { indicesByValue, range, spans } from "../../../../core/lists.ts";
import { Random } from "../../../../core/random.ts";
import type { Task } from "../../../../core/runtime.ts";
import { addScaled, dot } from "../../../../core/vectors.ts";
import { emptyLinear, type Linear } from "../../../../style/learners/linear.ts";
import { addInterceptGradient, feedBack } from "../../../../style/learners/logistic/layer.ts";
import { backward, type DropOut } from "../../../../style/learners/logistic/network.ts";
import { ADAM_MOMENTS, adam } from "../adam.ts";
import { dropout, type PretrainingInput, pretrainTask, weightsOf } from "./pretraining.ts";
import {
  embedBatch,
  forwardPairs,
  openSiamese,
  rowOf,
  type SiameseNetwork,
  type SiameseWeights,
} from "./siamese-network.ts";

/** Two places in a batch, and 1 if one person wrote both. */
type TrainingPair = readonly [left: number, right: number, same: number];

/** Two embeddings start out as likely to be by one person as by two at this sum of gaps. */
const EVEN_GAP = 6;

/** It starts as a measure of distance, which is already sound where there are few pairs or none to learn from. */
function startOfMatcher(inputs: number, units: number): Linear[] {
  const [hidden, verdicts] = [emptyLinear(inputs, units), emptyLinear(units, 2)];
  for (let unit = 0; unit < units; unit++) {
    hidden.weights[(unit % inputs) * units + unit] = 1;
    verdicts.weights[2 * unit] = inputs / units;
  }
  verdicts.weights[2 * units + 1] = EVEN_GAP;
  return [hidden, verdicts];
}

/** Pairs each author's files at random. No file is used twice, so none is paired with itself. */
export function drawSameAuthorPairs(labels: Int32Array, random: Random): number[][] {
  const couples = [...indicesByValue(labels).values()].flatMap((own) => {
    const files = random.shuffled(own);
    return range(files.length >> 1).map((couple) => files.slice(2 * couple, 2 * couple + 2));
  });
  return random.shuffled(couples);
}

/** Gives each same-author pair, and a negative pair of its first file with another author's second file. */
export function trainingPairsOf(authors: readonly number[]): TrainingPair[] {
  return authors.flatMap((author, couple): TrainingPair[] => {
    const others = range(authors.length).map((away) => (couple + away) % authors.length);
    const other = others.find((each) => authors[each] !== author);
    if (other === undefined) return [];
    return [
      [2 * couple, 2 * couple + 1, 1],
      [2 * couple, 2 * other + 1, 0],
    ];
  });
}

/** Adds the gradient of the matcher's cross-entropy, through both sides of each pair. */
export function addPairLoss(
  siamese: SiameseNetwork,
  rows: readonly number[],
  trainingPairs: readonly TrainingPair[],
  dropOut?: DropOut,
): number {
  const { base, embeddings, gaps, hidden, verdicts } = siamese;
  const { kernels, arrays } = base;
  const lengths = embedBatch(siamese, rows, dropOut);
  const vectors = rows.map((_, row) => rowOf(embeddings, embeddings.activations, row));
  forwardPairs(
    siamese,
    trainingPairs.map(([left, right]) => [vectors[left]!, vectors[right]!]),
  );
  let loss = 0;
  for (const [place, [, , same]] of trainingPairs.entries()) {
    const offset = place * verdicts.width * 4;
    const { activations, errors } = verdicts;
    loss += kernels.crossEntropy(activations.byteOffset + offset, 2, same, errors.byteOffset + offset);
  }
  feedBack(kernels, hidden, verdicts, trainingPairs.length, arrays.scratch);
  feedBack(kernels, gaps, hidden, trainingPairs.length, arrays.scratch);
  for (const layer of [hidden, verdicts]) addInterceptGradient(kernels, layer, trainingPairs.length);
  const { errors, activations, width, outputs } = embeddings;
  errors.fill(0);
  for (const [place, [left, right]] of trainingPairs.entries()) {
    for (let cell = 0; cell < outputs; cell++) {
      const [first, second] = [left * width + cell, right * width + cell];
      const error =
        gaps.errors[place * width + cell]! * Math.sign(activations[first]! - activations[second]!);
      errors[first]! += error;
      errors[second]! -= error;
    }
  }
  // Back through the scaling to length 1.
  for (const [row, vector] of vectors.entries()) {
    const own = rowOf(embeddings, errors, row);
    addScaled(own, vector, -dot(own, vector));
    for (let cell = 0; cell < outputs; cell++) own[cell]! /= lengths[row] || 1;
  }
  kernels.rectifyErrors(errors.byteOffset, activations.byteOffset, rows.length * width);
  backward(base, rows.length);
  return loss;
}

interface MatcherTraining extends PretrainingInput {
  /** Give the weights as they were after each epoch of pairs, and not only after the last. */
  readonly everyEpoch?: boolean;
}

/** Each step needs the last, so it takes one thread. */
export const trainMatcherTask: Task<MatcherTraining, SiameseWeights[]> = {
  name: "train-matcher",
  async run({ data, settings, seed, everyEpoch }, host): Promise<SiameseWeights[]> {
    const { matrix, labels } = data;
    const random = new Random(seed, "matcher");
    const base = (await pretrainTask.run({ data, settings, seed }, host)).slice(0, -1);
    const start = [...base, ...startOfMatcher(base.at(-1)!.outputs, settings.units)];
    const siamese = await openSiamese(start, matrix, host, {
      size: settings.batchSize,
      moments: ADAM_MOMENTS,
    });
    const step = adam(siamese.network.kernels, siamese.network.arrays, settings.pairRate);
    const dropOut = dropout(settings.dropout, random);
    const kept: SiameseWeights[] = [];
    for (let epoch = 1; epoch <= settings.epochs; epoch++) {
      const couples = drawSameAuthorPairs(labels, random);
      for (const [first, end] of spans(couples.length, settings.batchSize >> 1)) {
        const batch = couples.slice(first, end);
        const trainingPairs = trainingPairsOf(batch.map(([file]) => labels[file!]!));
        if (trainingPairs.length === 0) continue;
        addPairLoss(siamese, batch.flat(), trainingPairs, dropOut);
        step(trainingPairs.length);
      }
      if (everyEpoch || epoch === settings.epochs) kept.push(weightsOf(siamese.network));
      host.advance(1);
    }
    return kept;
  },
};
