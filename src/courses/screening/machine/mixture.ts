// A class may hold many models' answers, so its scores are read as a mixture of people's and models'. The samples'
// own scores say where the models' lie.

import { sum } from "../../../core/lists.ts";

export interface Spread {
  readonly mean: number;
  readonly deviation: number;
}

/** The scale of a logistic distribution whose standard deviation is 1. Its tails fit people's scores. */
const LOGISTIC_SCALE = Math.sqrt(3) / Math.PI;
/** Models' scores are taken to lie this many deviations above people's at least, or people's tail would pass for them. */
const LEAST_GAP = 4;
/** Before the class is seen, one answer in ten is expected to be a model's. */
const Prior = { machine: 1, people: 9 } as const;
/** People's deviation counts for this many scores in that of models. */
const POOLED_SCORES = 5;
const LEAST_DEVIATION = 1e-6;

export function weightedMean(values: readonly number[], weights: readonly number[]): number {
  return sum(values.map((value, at) => value * weights[at]!)) / (sum(weights) || 1);
}

export function spreadOf(
  values: readonly number[],
  weights: readonly number[] = values.map(() => 1),
): Spread {
  const mean = weightedMean(values, weights);
  const squares = sum(values.map((value, at) => weights[at]! * (value - mean) ** 2));
  return { mean, deviation: Math.max(LEAST_DEVIATION, Math.sqrt(squares / Math.max(1, sum(weights) - 1))) };
}

export function standardised(value: number, { mean, deviation }: Spread): number {
  return (value - mean) / deviation;
}

/** How many deviations above their mean `rate` of people's scores lie. */
export function upperQuantile(rate: number): number {
  return LOGISTIC_SCALE * Math.log((1 - rate) / rate);
}

function logDensity(value: number, spread: Spread): number {
  const distance = Math.abs(standardised(value, spread)) / LOGISTIC_SCALE;
  return -distance - 2 * Math.log1p(Math.exp(-distance)) - Math.log(spread.deviation);
}

/**
 * One step of expectation-maximisation: from each score's chance of being a person's to a better one. Its odds of
 * being a model's are multiplied by its `suspicion`.
 */
export function refineChances(
  scores: readonly number[],
  chances: readonly number[],
  sampleScores: readonly number[],
  suspicion: readonly number[],
): number[] {
  const people = spreadOf(scores, chances);
  const weights = [...sampleScores.map(() => 1), ...chances.map((chance) => 1 - chance)];
  const seen = spreadOf([...sampleScores, ...scores], weights);
  const variances = [seen.deviation ** 2, people.deviation ** 2];
  const machine = {
    mean: Math.max(seen.mean, people.mean + LEAST_GAP * people.deviation),
    deviation: Math.sqrt(weightedMean(variances, [sum(weights) - 1, POOLED_SCORES])),
  };
  const odds = Math.min(1, (scores.length - sum(chances) + Prior.machine) / (sum(chances) + Prior.people));
  return scores.map((score, at) => {
    // Beyond either mean, the wider distribution would win again.
    const between = Math.max(people.mean, Math.min(machine.mean, score));
    return (
      1 / (1 + odds * suspicion[at]! * Math.exp(logDensity(between, machine) - logDensity(between, people)))
    );
  });
}
