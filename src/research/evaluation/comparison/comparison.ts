import { range } from "../../../core/lists.ts";
import { largest } from "../../../core/vectors.ts";
import { hit, type Prediction, scoreClosedSet } from "../closed-set.ts";
import { type AuthorTally, bootstrapRatio, tallyByAuthor } from "../intervals.ts";
import { macroAuc, type TestOutcome } from "../outcomes.ts";
import { holm, signFlipTest } from "./paired-test.ts";
import type { Contender } from "./schema.ts";

/** Every entrant's predictions are of the same files, in the same order. */
export interface ContenderPredictions extends Pick<Contender, "name" | "learner" | "side" | "kept"> {
  readonly outcomes: readonly (Prediction & Pick<TestOutcome, "placement">)[];
}

function lead({ outcomes }: ContenderPredictions, over: ContenderPredictions): AuthorTally[] {
  return tallyByAuthor(outcomes, (outcome, index) => hit(outcome) - hit(over.outcomes[index]!));
}

export function compareContenders(contenders: readonly ContenderPredictions[], seed: number): Contender[] {
  const scores = contenders.map(({ outcomes }) => scoreClosedSet(outcomes, seed));
  const best = largest(
    scores.map(({ accuracy }) => accuracy),
    1,
  )[0]!;
  // The best is picked after the fact, so any pair might have been among those shown, and all of them count.
  const pairs = range(contenders.length).flatMap((later) =>
    range(later).map((earlier) => [earlier, later] as const),
  );
  const ps = pairs.map(([a, b]) =>
    signFlipTest(lead(contenders[a]!, contenders[b]!).map(({ part }) => part)),
  );
  const adjusted = holm(ps);
  const againstBest = (index: number): Contender["againstBest"] => {
    const pair = pairs.findIndex((each) => each.includes(index) && each.includes(best));
    return {
      difference: scores[index]!.accuracy - scores[best]!.accuracy,
      interval: bootstrapRatio(lead(contenders[index]!, contenders[best]!), seed),
      p: ps[pair]!,
      adjustedP: adjusted[pair]!,
    };
  };
  return contenders.map(({ outcomes, ...contender }, index) => ({
    ...contender,
    ...scores[index]!,
    auc: macroAuc(outcomes),
    againstBest: index === best ? undefined : againstBest(index),
  }));
}
