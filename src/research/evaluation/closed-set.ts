import { indicesByValue, mean, sum } from "../../core/lists.ts";
import type { ClosedSetScores } from "./closed-set-schema.ts";
import { bootstrapRatio, tallyByAuthor } from "./intervals.ts";

/** One held-out file's outcome. */
export interface Prediction {
  readonly author: string;
  /** Best first; at least the first five. */
  readonly ranked: readonly string[];
  /** How many authors there were to choose from. */
  readonly choices: number;
}

/** 1 if the best candidate is the author, and 0 if not. */
export function hit({ author, ranked }: Prediction): number {
  return Number(ranked[0] === author);
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function scoreClosedSet(predictions: readonly Prediction[], seed: number): ClosedSetScores {
  const total = predictions.length;
  const actual = indicesByValue(predictions.map((each) => each.author));
  const predicted = indicesByValue(predictions.map((each) => each.ranked[0]!));
  const classes = [...new Set([...actual.keys(), ...predicted.keys()])].map((author) => {
    const own = actual.get(author) ?? [];
    const right = own.filter((index) => predictions[index]!.ranked[0] === author).length;
    return { right, actual: own.length, predicted: predicted.get(author)?.length ?? 0 };
  });
  const accuracy = sum(classes.map((each) => each.right)) / total;
  const agreementByChance = sum(classes.map((each) => each.actual * each.predicted)) / total ** 2;
  return {
    accuracy,
    interval: bootstrapRatio(tallyByAuthor(predictions, hit), seed),
    top5: mean(predictions.map(({ author, ranked }) => Number(ranked.slice(0, 5).includes(author)))),
    macroPrecision: mean(classes.map((each) => ratio(each.right, each.predicted))),
    macroRecall: mean(classes.map((each) => ratio(each.right, each.actual))),
    macroF1: mean(classes.map((each) => ratio(2 * each.right, each.actual + each.predicted))),
    kappa: ratio(accuracy - agreementByChance, 1 - agreementByChance),
    chance: mean(predictions.map((each) => 1 / each.choices)),
    majority: classes.reduce((most, each) => Math.max(most, each.actual), 0) / total,
    tested: total,
  };
}
