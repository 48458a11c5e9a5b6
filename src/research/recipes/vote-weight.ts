import { pick, range } from "../../core/lists.ts";
import type { Part } from "../../core/part.ts";
import type { Context, Task } from "../../core/runtime.ts";
import { cautiousWeights } from "../../style/embedding/fusion/fusion.ts";
import { MOST_HELD_OUT, planHeldOutRounds } from "../../style/embedding/fusion/held-out.ts";
import {
  crossEntropyOf,
  type HeldOutVotes,
  weighVoters,
} from "../../style/embedding/fusion/voter-weights.ts";
import type { Method, Vote } from "../../style/methods/method.ts";
import type { Voter } from "../../style/models/classifier.ts";
import { fitClassifier } from "../../style/models/fit-classifier.ts";
import { type KnownWork, toExamples } from "../../style/models/known-work.ts";
import { scoreSamples } from "../../style/models/scoring.ts";
import { byTask } from "../../style/splits/by-task.ts";
import type { Readings } from "../../style/views/sample.ts";
import { fitVoter, votesOf } from "./voter.ts";

const ROUNDS = 3;

/** Whole tasks where they are known, since a new task is where time and memory mislead most. */
function heldOutRounds(works: readonly KnownWork[], seed: number): readonly (readonly number[])[] {
  const tasks = new Set(works.map(({ task }) => task));
  if (tasks.has(undefined) || tasks.size < ROUNDS) return planHeldOutRounds(toExamples(works).labels);
  return byTask.folds(works, { folds: ROUNDS, seed }).map(({ test }) => test);
}

export const votesTask: Task<{ voter: Voter; documents: readonly Readings[] }, Float32Array[]> = {
  name: "votes",
  run: ({ voter, documents }, host) => votesOf(voter, documents, host),
};

/** Each file has the learner's scores and then the voter's. The weight is 0 unless the voter clearly helps. */
export const weighVoteTask: Task<readonly HeldOutVotes[], number> = {
  name: "weigh-vote",
  async run(heldOutFiles): Promise<number> {
    const alone = await weighVoters(heldOutFiles, [true, false]);
    const weights = cautiousWeights(heldOutFiles, alone, await weighVoters(heldOutFiles, [true, true]));
    return weights[0]! > 0 && crossEntropyOf(heldOutFiles, weights).right >= alone.right
      ? weights[1]! / weights[0]!
      : 0;
  },
};

/** What a voter on `set` is worth beside a method, on training files that neither had seen. */
async function learnVoteWeight(
  works: readonly KnownWork[],
  method: Method,
  seed: number,
  context: Context,
  set: Part,
): Promise<number> {
  const heldOutFiles: HeldOutVotes[] = [];
  for (const round of heldOutRounds(works, seed)) {
    if (heldOutFiles.length >= MOST_HELD_OUT) break;
    const held = new Set(round);
    const rest = pick(
      works,
      range(works.length).filter((work) => !held.has(work)),
    );
    const { authors, labels } = toExamples(rest);
    const labelOf = new Map(authors.map((author, label) => [author, label]));
    const tried = pick(works, round)
      .filter(({ author }) => labelOf.has(author))
      .slice(0, MOST_HELD_OUT);
    if (authors.length < 2 || tried.length === 0) continue;
    const readingsOf = (some: readonly KnownWork[]): Readings[] =>
      some.map(({ readings }) => readings.slice(-1));
    const { classifier } = await fitClassifier(method, rest, { seed, side: true }, context);
    const own = await scoreSamples(classifier, tried, context, ({ scores }) => scores.byClass);
    const voter = fitVoter(readingsOf(rest), labels, 1, set);
    const votes = await context.runner.run(votesTask, { voter, documents: readingsOf(tried) });
    for (const [at, { author }] of tried.entries())
      heldOutFiles.push({ label: labelOf.get(author)!, scores: [own[at], votes[at]] });
  }
  return heldOutFiles.length > 0 ? context.runner.run(weighVoteTask, heldOutFiles) : 0;
}

export async function fitWeightedVoter(
  { set, weight }: Vote,
  method: Method,
  works: readonly KnownWork[],
  seed: number,
  { runner, progress }: Context,
): Promise<Voter> {
  // The side models see other files, so they must not use a stage cache that the context may carry.
  const learned =
    weight === "learned" ? await learnVoteWeight(works, method, seed, { runner, progress }, set) : weight;
  return fitVoter(
    works.map((work) => work.readings),
    toExamples(works).labels,
    learned,
    set,
  );
}
