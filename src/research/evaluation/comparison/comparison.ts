import { range } from "../../../core/lists.ts";
import { largest } from "../../../core/vectors.ts";
import { hit, type Prediction, scoreClosedSet } from "../closed-set.ts";
import { bootstrapRatio, type Tally, tallyByAuthor } from "../intervals.ts";
import { macroAuc, type Outcome } from "../outcomes.ts";
import { holm, signFlipTest } from "./paired-test.ts";
import type { Contender } from "./schema.ts";

/** Every entrant's predictions are of the same files, in the same order. */
export interface Entrant extends Pick<Contender, "name" | "learner" | "side" | "kept"> {
  readonly outcomes: readonly (Prediction & Pick<Outcome, "placement">)[];
}

function lead({ outcomes }: Entrant, over: Entrant): Tally[] {
  return tallyByAuthor(outcomes, (outcome, index) => hit(outcome) - hit(over.outcomes[index]!));
}

export function compare(entrants: readonly Entrant[], seed: number): Contender[] {
  const scores = entrants.map(({ outcomes }) => scoreClosedSet(outcomes, seed));
  const best = largest(
    scores.map(({ accuracy }) => accuracy),
    1,
  )[0]!;
  // The best is picked after the fact, so any pair might have been among those shown, and all of them count.
  const pairs = range(entrants.length).flatMap((later) =>
    range(later).map((earlier) => [earlier, later] as const),
  );
  const ps = pairs.map(([a, b]) => signFlipTest(lead(entrants[a]!, entrants[b]!).map(({ part }) => part)));
  const adjusted = holm(ps);
  const againstBest = (index: number): Contender["againstBest"] => {
    const pair = pairs.findIndex((each) => each.includes(index) && each.includes(best));
    return {
      difference: scores[index]!.accuracy - scores[best]!.accuracy,
      interval: bootstrapRatio(lead(entrants[index]!, entrants[best]!), seed),
      p: ps[pair]!,
      adjustedP: adjusted[pair]!,
    };
  };
  return entrants.map(({ outcomes, ...entrant }, index) => ({
    ...entrant,
    ...scores[index]!,
    auc: macroAuc(outcomes),
    againstBest: index === best ? undefined : againstBest(index),
  }));
}
