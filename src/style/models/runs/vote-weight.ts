import { pick, range } from "../../../core/lists.ts";
import type { Part } from "../../../core/part.ts";
import type { Context, Task } from "../../../core/runtime.ts";
import { MOST_BALLOTS, planRounds } from "../../embedding/fusion/ballots.ts";
import { cautious } from "../../embedding/fusion/fusion.ts";
import { type Ballot, tally, weighVoters } from "../../embedding/fusion/voter-weights.ts";
import { byTask } from "../../splits/by-task.ts";
import type { Readings } from "../../views/extraction.ts";
import type { Classifier } from "../classifier.ts";
import { type KnownWork, toExamples } from "../known-work.ts";
import { scoreSamples } from "../scoring.ts";
import { fitRunVoter, type RunVoter, runVotes } from "./voter.ts";

const ROUNDS = 3;

/** Whole tasks where they are known, since a new task is where time and memory mislead most. */
function heldOutRounds(works: readonly KnownWork[], seed: number): readonly (readonly number[])[] {
  const tasks = new Set(works.map(({ task }) => task));
  if (tasks.has(undefined) || tasks.size < ROUNDS) return planRounds(toExamples(works).labels);
  return byTask.folds(works, { folds: ROUNDS, seed }).map(({ test }) => test);
}

export const runVotesTask: Task<{ voter: RunVoter; documents: readonly Readings[] }, Float32Array[]> = {
  name: "run-votes",
  run: ({ voter, documents }, host) => runVotes(voter, documents, host),
};

/** Each ballot has the learner's scores, and then the voter's. The weight is 0 unless they insist on more. */
export const weighRunsTask: Task<readonly Ballot[], number> = {
  name: "weigh-runs",
  async run(ballots): Promise<number> {
    const alone = await weighVoters(ballots, [true, false]);
    const weights = cautious(ballots, alone, await weighVoters(ballots, [true, true]));
    return weights[0]! > 0 && tally(ballots, weights).right >= alone.right ? weights[1]! / weights[0]! : 0;
  },
};

/** What a voter on `set` is worth beside a learner, on training files that neither had seen. `fit` fits that learner. */
export async function learnVoteWeight(
  works: readonly KnownWork[],
  fit: (works: readonly KnownWork[]) => Promise<Classifier>,
  seed: number,
  context: Context,
  set?: Part,
): Promise<number> {
  const ballots: Ballot[] = [];
  for (const round of heldOutRounds(works, seed)) {
    if (ballots.length >= MOST_BALLOTS) break;
    const held = new Set(round);
    const rest = pick(
      works,
      range(works.length).filter((work) => !held.has(work)),
    );
    const { authors, labels } = toExamples(rest);
    const labelOf = new Map(authors.map((author, label) => [author, label]));
    const tried = pick(works, round)
      .filter(({ author }) => labelOf.has(author))
      .slice(0, MOST_BALLOTS);
    if (authors.length < 2 || tried.length === 0) continue;
    const readingsOf = (some: readonly KnownWork[]): Readings[] =>
      some.map(({ readings }) => readings.slice(-1));
    const own = await scoreSamples(await fit(rest), tried, context, ({ scores }) => scores.byClass);
    const voter = fitRunVoter(readingsOf(rest), labels, 1, set);
    const votes = await context.runner.run(runVotesTask, { voter, documents: readingsOf(tried) });
    for (const [at, { author }] of tried.entries())
      ballots.push({ label: labelOf.get(author)!, scores: [own[at], votes[at]] });
  }
  return ballots.length > 0 ? context.runner.run(weighRunsTask, ballots) : 0;
}
