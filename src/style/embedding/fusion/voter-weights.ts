import { sum } from "../../../core/lists.ts";
import { minimise } from "../../learners/logistic/lbfgs.ts";

/** One held-out document: for each voter, its score for each class. A voter that found nothing in it is missing. */
export interface HeldOutVotes {
  readonly label: number;
  readonly scores: readonly (Float32Array | undefined)[];
}

export interface VoterWeights {
  /** One for each voter, and none below zero. */
  readonly weights: readonly number[];
  /** The cross-entropy over the held-out files, in nats. */
  readonly loss: number;
  /** How many of them it gets right. */
  readonly right: number;
}

/** Keeps the weights finite where every file is named rightly, and spreads them over voters that agree. */
const PENALTY = 0.01;

/** The cross-entropy of a softmax over the weighted scores, and its slope in each weight. */
export function crossEntropyOf(
  heldOutFiles: readonly HeldOutVotes[],
  weights: readonly number[],
): VoterWeights & { slopes: number[] } {
  const classCount = heldOutFiles[0]?.scores.find(Boolean)?.length ?? 0;
  const chances = new Float64Array(classCount);
  const slopes = weights.map((weight) => 2 * PENALTY * weight);
  let loss = PENALTY * sum(weights.map((weight) => weight ** 2));
  let right = 0;
  for (const { label, scores } of heldOutFiles) {
    chances.fill(0);
    for (const [voter, own] of scores.entries()) {
      const weight = weights[voter]!;
      if (own) for (let other = 0; other < classCount; other++) chances[other]! += weight * own[other]!;
    }
    const top = chances.reduce((most, value) => Math.max(most, value));
    const lag = top - chances[label]!;
    right += Number(lag === 0 && top > 0);
    let total = 0;
    for (let other = 0; other < classCount; other++) {
      chances[other] = Math.exp(chances[other]! - top);
      total += chances[other]!;
    }
    loss += Math.log(total) + lag;
    for (const [voter, own] of scores.entries()) {
      if (!own) continue;
      let expected = 0;
      for (let other = 0; other < classCount; other++) expected += chances[other]! * own[other]!;
      slopes[voter]! += expected / total - own[label]!;
    }
  }
  return { weights, loss, slopes, right };
}

/** Fits the weights of the voters that are `used`. Each file must have scores from at least one voter. */
export async function weighVoters(
  heldOutFiles: readonly HeldOutVotes[],
  used: readonly boolean[],
): Promise<VoterWeights> {
  // A weight is a square, so it cannot go below zero, and one that starts there stays.
  const roots = Float32Array.from(used, Number);
  const squares = (point: Float32Array): number[] => Array.from(point, (root) => root ** 2);
  const scale = Math.max(1, heldOutFiles.length);
  await minimise(
    async (point, gradient) => {
      const { loss, slopes } = crossEntropyOf(heldOutFiles, squares(point));
      gradient.set(slopes.map((slope, voter) => (2 * point[voter]! * slope) / scale));
      return loss / scale;
    },
    roots,
    { iterations: 60, tolerance: 1e-4 },
    () => {},
  );
  return crossEntropyOf(heldOutFiles, squares(roots));
}
