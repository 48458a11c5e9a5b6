import { range, sum } from "../../../core/lists.ts";
import type { Task } from "../../../core/runtime.ts";
import type { PortionName } from "../../views/family.ts";
import { type Fusion, portionWeight } from "../projection.ts";
import { crossEntropyOf, type HeldOutVotes, type VoterWeights, weighVoters } from "./voter-weights.ts";

interface FusionInput {
  readonly heldOutFiles: readonly HeldOutVotes[];
  /** What each voter reads. */
  readonly portions: readonly PortionName[];
}

/** The rise in loss, in nats, at the edge of a 99% interval for one weight. */
const LOSS_TOLERANCE = 3.3;
const STEPS = 20;
const LEAST_SHARE = 0.01;
/**
 * The weight kept for a portion that works well alone but adds nothing, so that a file with only that portion can
 * be scored.
 */
const RESERVE = 0.05;
/** A portion can be judged alone if it keeps this much of the accuracy, or this many documents had no other. */
const Alone = { accuracy: 0.8, documents: 0.2 } as const;

/** Moves from the better portion's own weights towards the best fusion, and stops once the loss is within tolerance. */
export function cautiousWeights(
  heldOutFiles: readonly HeldOutVotes[],
  half: VoterWeights,
  both: VoterWeights,
): readonly number[] {
  const between = (step: number): number[] =>
    half.weights.map((weight, voter) => weight + (step / STEPS) * (both.weights[voter]! - weight));
  const steps = range(STEPS).find(
    (step) => crossEntropyOf(heldOutFiles, between(step)).loss <= both.loss + LOSS_TOLERANCE,
  );
  return between(steps ?? STEPS);
}

/** Where nothing was learned, the voters count alike. */
function sharesOf(weights: readonly number[]): number[] {
  const total = sum(weights);
  if (total < LEAST_SHARE) return weights.map(() => 1 / weights.length);
  const kept = weights.map((weight) => (weight < LEAST_SHARE * total ? 0 : weight));
  return kept.map((weight) => weight / sum(kept));
}

function withReserve(shares: readonly number[], half: VoterWeights): number[] {
  return sharesOf(half.weights).map((own, voter) => RESERVE * own + (1 - RESERVE) * shares[voter]!);
}

/** Weighs the voters by how well they name the authors of documents that they did not learn from. */
export const fuseTask: Task<FusionInput, Fusion> = {
  name: "fuse",
  async run({ heldOutFiles, portions }): Promise<Fusion> {
    const names = [...new Set(portions)];
    const weigh = (wanted: readonly PortionName[]): Promise<VoterWeights> =>
      weighVoters(
        heldOutFiles,
        portions.map((portion) => wanted.includes(portion)),
      );
    const both = await weigh(names);
    const halves = await Promise.all(names.map((name) => weigh([name])));
    const better = halves.reduce((best, half) => (half.loss < best.loss ? half : best));
    let weights = sharesOf(
      heldOutFiles.length > 0 ? cautiousWeights(heldOutFiles, better, both) : portions.map(() => 1),
    );
    const alone: PortionName[] = [];
    for (const [index, name] of names.entries()) {
      const half = halves[index]!;
      const having = heldOutFiles.filter(({ scores }) =>
        scores.some((own, at) => own && portions[at] === name),
      );
      const only = having.filter(({ scores }) => scores.every((own, at) => !own || portions[at] === name));
      if (having.length === 0) continue;
      const keepsUp = half.right * heldOutFiles.length >= Alone.accuracy * both.right * having.length;
      if (keepsUp || only.length >= Alone.documents * heldOutFiles.length) alone.push(name);
      if (keepsUp && portionWeight({ weights, portions }, name) < RESERVE)
        weights = withReserve(weights, half);
    }
    return { weights, portions, alone };
  },
};
