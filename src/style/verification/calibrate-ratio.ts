import { mean, sum } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import type { Task } from "../../core/runtime.ts";
import { fitLogistic } from "../calibration/logistic.ts";
import { type LogisticModel, logOdds } from "../calibration/logistic-model.ts";
import { supportedBound } from "./bounds.ts";
import type { ProfiledFile } from "./profile.ts";
import {
  inputsBeforeHabits,
  likenessesOf,
  pairInputs,
  type RatioCalibration,
  type SetCalibration,
  setInputs,
} from "./ratio.ts";
import { drawTrials, type Population, type VerificationTrials } from "./trials.ts";

type Populations = readonly Population<ProfiledFile>[];

/** Half of the strangers, with a measure of likeness that was fitted on the other half. */
interface Half {
  readonly populations: Populations;
  readonly pair: LogisticModel;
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

function isEnough({ same, different }: VerificationTrials<unknown>): boolean {
  return Math.min(same.length, different.length) >= FEWEST_TRIALS;
}

function fitPair(populations: Populations, withHabits: boolean, random: Random): LogisticModel | undefined {
  const files = sum(populations.flat().map((person) => person.length));
  const draws = drawTrials(
    populations,
    { known: 1, questioned: 1 },
    Math.min(PAIR_TRIALS, 3 * files),
    random,
  );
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
function fitParts(populations: Populations, random: Random): Half[] {
  if (populations.flat().length < PEOPLE_FOR_HABITS) {
    const pair = fitPair(populations, false, random);
    return pair ? [{ populations, pair }] : [];
  }
  const halves = [0, 1].map((half) =>
    populations.map((population) => population.filter((_, place) => place % 2 === half)),
  );
  return halves.flatMap((half, index) => {
    const pair = fitPair(halves[1 - index]!, true, random);
    return pair ? [{ populations: half, pair }] : [];
  });
}

function fitSet(
  parts: readonly Half[],
  known: number,
  questioned: number,
  random: Random,
): SetCalibration | undefined {
  const able = parts
    .flatMap((part) => part.populations)
    .map((population) => population.filter((files) => files.length >= known + questioned));
  const independent = sum(able.flat().map((files) => Math.floor(files.length / questioned)));
  if (able.flat().length < FEWEST_PEOPLE) return undefined;
  const count = Math.ceil(
    Math.min(PAIR_TRIALS, PAIRS_A_SET / (known * questioned), 2 * independent) / parts.length,
  );
  const drawn = parts.map(({ populations, pair }) => ({
    pair,
    ...drawTrials(populations, { known, questioned }, count, random),
  }));
  const inputsOf = (kind: "same" | "different"): number[][] =>
    drawn.flatMap((part) => part[kind].map((draw) => setInputs(likenessesOf(part.pair, draw))));
  const [same, different] = [inputsOf("same"), inputsOf("different")];
  if (!isEnough({ same, different })) return undefined;

  const ratio = fitLogistic(same, different);
  const ratiosOf = (trials: number[][], sign: number): number[] =>
    trials.map((inputs) => (sign * logOdds(ratio, inputs)) / Math.LN10);
  const couples = sum(
    parts
      .flatMap((part) => part.populations)
      .map((population) => (population.length * (population.length - 1)) / 2),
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

/** Each population is one side model's strangers. Gives nothing if they are too few. */
export const calibrateRatioTask: Task<
  { populations: Populations; seed: number },
  RatioCalibration | undefined
> = {
  name: "calibrate-comparison",
  async run({ populations, seed }): Promise<RatioCalibration | undefined> {
    const random = new Random(seed, "comparison");
    const parts = fitParts(populations, random);
    const sets = KNOWN_SIZES.flatMap((known) =>
      QUESTIONED_SIZES.flatMap((questioned) => fitSet(parts, known, questioned, random) ?? []),
    );
    if (sets[0]?.known !== 1 || sets[0].questioned !== 1) return undefined;
    const pairs = parts.map((part) => part.pair);
    const pair = {
      weights: pairs[0]!.weights.map((_, input) => mean(pairs.map(({ weights }) => weights[input]!))),
      bias: mean(pairs.map(({ bias }) => bias)),
    };
    return { pair, sets, people: populations.flat().length };
  },
};
