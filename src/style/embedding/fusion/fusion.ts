import { range, sum } from "../../../core/lists.ts";
import type { Task } from "../../../core/runtime.ts";
import type { PortionName } from "../../views/family.ts";
import { type Fusion, shareOf } from "../projection.ts";
import { type Ballot, tally, type Weighing, weighVoters } from "./voter-weights.ts";

interface Election {
  readonly ballots: readonly Ballot[];
  /** What each voter reads. */
  readonly portions: readonly PortionName[];
}

/** In nats: the edge of a 99% interval for one weight. */
const DOUBT = 3.3;
const STEPS = 20;
const LEAST_SHARE = 0.01;
/** Kept for a portion that is good but adds nothing, so that a document with no other can be scored. */
const RESERVE = 0.05;
/** A portion can be judged alone if it keeps this much of the accuracy, or this many documents had no other. */
const Alone = { accuracy: 0.8, documents: 0.2 } as const;

/** Goes from the better half towards the best fusion only as far as the ballots insist, which may be nowhere. */
export function cautious(ballots: readonly Ballot[], half: Weighing, both: Weighing): readonly number[] {
  const between = (step: number): number[] =>
    half.weights.map((weight, voter) => weight + (step / STEPS) * (both.weights[voter]! - weight));
  const steps = range(STEPS).find((step) => tally(ballots, between(step)).loss <= both.loss + DOUBT);
  return between(steps ?? STEPS);
}

/** Where nothing was learned, the voters count alike. */
function sharesOf(weights: readonly number[]): number[] {
  const total = sum(weights);
  if (total < LEAST_SHARE) return weights.map(() => 1 / weights.length);
  const kept = weights.map((weight) => (weight < LEAST_SHARE * total ? 0 : weight));
  return kept.map((weight) => weight / sum(kept));
}

function withReserve(shares: readonly number[], half: Weighing): number[] {
  return sharesOf(half.weights).map((own, voter) => RESERVE * own + (1 - RESERVE) * shares[voter]!);
}

/** Weighs the voters by how well they name the authors of documents that they did not learn from. */
export const fuseTask: Task<Election, Fusion> = {
  name: "fuse",
  async run({ ballots, portions }): Promise<Fusion> {
    const names = [...new Set(portions)];
    const weigh = (wanted: readonly PortionName[]): Promise<Weighing> =>
      weighVoters(
        ballots,
        portions.map((portion) => wanted.includes(portion)),
      );
    const both = await weigh(names);
    const halves = await Promise.all(names.map((name) => weigh([name])));
    const better = halves.reduce((best, half) => (half.loss < best.loss ? half : best));
    let weights = sharesOf(ballots.length > 0 ? cautious(ballots, better, both) : portions.map(() => 1));
    const alone: PortionName[] = [];
    for (const [index, name] of names.entries()) {
      const half = halves[index]!;
      const having = ballots.filter(({ scores }) => scores.some((own, at) => own && portions[at] === name));
      const only = having.filter(({ scores }) => scores.every((own, at) => !own || portions[at] === name));
      if (having.length === 0) continue;
      const keepsUp = half.right * ballots.length >= Alone.accuracy * both.right * having.length;
      if (keepsUp || only.length >= Alone.documents * ballots.length) alone.push(name);
      if (keepsUp && shareOf({ weights, portions }, name) < RESERVE) weights = withReserve(weights, half);
    }
    return { weights, portions, alone };
  },
};
