import { range } from "../../../core/lists.ts";
import type { Random } from "../../../core/random.ts";
import type { Runner } from "../../../core/runtime.ts";
import type { Work } from "../work.ts";
import { type ComparisonRequest, compareSamples, type SampleComparison } from "./compare.ts";
import { againstOthers, isAnswerable } from "./peer-groups.ts";
import { resamplingPieces, type Subset, subsetOf } from "./pieces.ts";

const WANTED_TRIALS = 400;
const MOST_ROUNDS = 8;
/** The share of a submission that is drawn for a trial against other assignments. */
const DRAWN_SHARE = 0.7;

/** How many rounds of resampling make up for having few honest comparisons. */
export function roundsNeeded(wholeTrials: number, works: number): number {
  const missing = Math.ceil(Math.max(0, WANTED_TRIALS - wholeTrials) / works);
  return Math.min(MOST_ROUNDS, missing);
}

/**
 * More honest comparisons than a history holds: a random part of each submission against the student's other
 * assignments or, where there is but one, against the rest of itself.
 */
export function resample(
  history: readonly Work[],
  rounds: number,
  random: Random,
  runner: Runner,
): Promise<SampleComparison[]> {
  const wholes = new Map(history.map((work) => [work, subsetOf(work, resamplingPieces(work))]));
  const split = (work: Work, share: number): [drawn: Subset, rest: Subset] => {
    const pieces = random.shuffled(wholes.get(work)!.pieces);
    const drawn = Math.ceil(share * pieces.length);
    return [subsetOf(work, pieces.slice(0, drawn)), subsetOf(work, pieces.slice(drawn))];
  };
  const draw = ({ questioned, known }: ComparisonRequest<Work>): ComparisonRequest<Subset> => {
    const isAlone = new Set(known.map(({ student }) => student)).size < questioned.length / 2;
    const halves = questioned.map((work) => split(work, isAlone ? 0.5 : DRAWN_SHARE));
    return {
      questioned: halves.map(([drawn]) => drawn),
      known: isAlone
        ? halves.map(([, rest]) => rest).filter(({ pieces }) => pieces.length > 0)
        : known.map((work) => wholes.get(work)!),
    };
  };
  const assignments = [...new Set(history.map(({ assignment }) => assignment))];
  const requests = assignments.map((assignment) => againstOthers(assignment, history, history));
  const drawn = range(rounds).flatMap(() => requests.map(draw));
  return compareSamples(drawn.filter(isAnswerable), ({ pieces }) => pieces, runner);
}
