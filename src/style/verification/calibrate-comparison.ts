import { mean, sum } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import type { Task } from "../../core/runtime.ts";
import { type Linear, logOdds } from "../calibration/linear.ts";
import { fitLogistic } from "../calibration/logistic.ts";
import { supportedBound } from "./bounds.ts";
import { type Crowd, type Draws, drawTrials } from "./draws.ts";
import type { ProfiledFile } from "./profile.ts";
import {
  type Comparison,
  inputsBeforeHabits,
  likenessesOf,
  pairInputs,
  type SetCalibration,
  setInputs,
} from "./ratio.ts";

type Crowds = readonly Crowd<ProfiledFile>[];

/** Some of the strangers, and a measure of likeness that is fair to try on them. */
interface Part {
  readonly crowds: Crowds;
  readonly pair: Linear;
}

const KNOWN_SIZES = [1, 2, 4, 8, 16];
const QUESTIONED_SIZES = [1, 3];
const PAIR_TRIALS = 4000;
/** A large set's trials cost more and vary less, so there are fewer of them. */
const PAIRS_A_SET = 12_000;
const FEWEST_PEOPLE = 4;
const FEWEST_TRIALS = 20;
/** Three weights for each habit take this many people to settle, and a much tighter prior even then. */
const PEOPLE_FOR_HABITS = 100;
const HABIT_RIDGE = 300;
/** More trials between the same two people tell little more. */
const TRIALS_A_COUPLE = 5;

function isEnough({ same, different }: Draws<unknown>): boolean {
  return Math.min(same.length, different.length) >= FEWEST_TRIALS;
}

function fitPair(crowds: Crowds, withHabits: boolean, random: Random): Linear | undefined {
  const files = sum(crowds.flat().map((person) => person.length));
  const draws = drawTrials(crowds, { known: 1, questioned: 1 }, Math.min(PAIR_TRIALS, 3 * files), random);
  if (!isEnough(draws)) return undefined;
  const first = inputsBeforeHabits(draws.same[0]!.known[0]!.profile);
  const [same, different] = [draws.same, draws.different].map((trials) =>
    trials.map(({ known, questioned }) =>
      pairInputs(known[0]!.profile, questioned[0]!.profile).slice(0, withHabits ? undefined : first),
    ),
  );
  return fitLogistic(same!, different!, (input) => (input < first ? 1 : HABIT_RIDGE));
}

/** Each half of the people is scored by weights fitted on the other, so that overfitting cannot inflate a ratio. */
function fitParts(crowds: Crowds, random: Random): Part[] {
  if (crowds.flat().length < PEOPLE_FOR_HABITS) {
    const pair = fitPair(crowds, false, random);
    return pair ? [{ crowds, pair }] : [];
  }
  const halves = [0, 1].map((half) => crowds.map((crowd) => crowd.filter((_, place) => place % 2 === half)));
  return halves.flatMap((half, index) => {
    const pair = fitPair(halves[1 - index]!, true, random);
    return pair ? [{ crowds: half, pair }] : [];
  });
}

function fitSet(
  parts: readonly Part[],
  known: number,
  questioned: number,
  random: Random,
): SetCalibration | undefined {
  const able = parts
    .flatMap((part) => part.crowds)
    .map((crowd) => crowd.filter((files) => files.length >= known + questioned));
  const independent = sum(able.flat().map((files) => Math.floor(files.length / questioned)));
  if (able.flat().length < FEWEST_PEOPLE) return undefined;
  const count = Math.ceil(
    Math.min(PAIR_TRIALS, PAIRS_A_SET / (known * questioned), 2 * independent) / parts.length,
  );
  const drawn = parts.map(({ crowds, pair }) => ({
    pair,
    ...drawTrials(crowds, { known, questioned }, count, random),
  }));
  const inputsOf = (kind: "same" | "different"): number[][] =>
    drawn.flatMap((part) => part[kind].map((draw) => setInputs(likenessesOf(part.pair, draw))));
  const [same, different] = [inputsOf("same"), inputsOf("different")];
  if (!isEnough({ same, different })) return undefined;

  const ratio = fitLogistic(same, different);
  const ratiosOf = (trials: number[][], sign: number): number[] =>
    trials.map((inputs) => (sign * logOdds(ratio, inputs)) / Math.LN10);
  const couples = sum(
    parts.flatMap((part) => part.crowds).map((crowd) => (crowd.length * (crowd.length - 1)) / 2),
  );
  return {
    known,
    questioned,
    ratio,
    highest: supportedBound(
      ratiosOf(same, 1),
      ratiosOf(different, 1),
      Math.min(different.length, independent, TRIALS_A_COUPLE * couples),
    ),
    lowest:
      0 - supportedBound(ratiosOf(different, -1), ratiosOf(same, -1), Math.min(same.length, independent)),
  };
}

/** Each crowd is one side model's strangers. Gives nothing where they are too few. */
export const calibrateComparison: Task<{ crowds: Crowds; seed: number }, Comparison | undefined> = {
  name: "calibrate-comparison",
  async run({ crowds, seed }): Promise<Comparison | undefined> {
    const random = new Random(seed, "comparison");
    const parts = fitParts(crowds, random);
    const sets = KNOWN_SIZES.flatMap((known) =>
      QUESTIONED_SIZES.flatMap((questioned) => fitSet(parts, known, questioned, random) ?? []),
    );
    if (sets[0]?.known !== 1 || sets[0].questioned !== 1) return undefined;
    const pairs = parts.map((part) => part.pair);
    const pair = {
      weights: pairs[0]!.weights.map((_, input) => mean(pairs.map(({ weights }) => weights[input]!))),
      bias: mean(pairs.map(({ bias }) => bias)),
    };
    return { pair, sets, people: crowds.flat().length };
  },
};
