import { mean, range } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { scorePart } from "../outcomes.ts";
import type { Trial } from "../trials.ts";
import type { Analysis } from "./analysis.ts";
import {
  basisOf,
  budgetOf,
  drawAuthors,
  firstRepeat,
  sizesBelow,
  trainingSize,
  withAuthors,
} from "./budget.ts";
import { measureSizes } from "./curve.ts";

const MOST_DRAWS = 20;
/** What starting a fit costs, in training files. */
const OVERHEAD = 10;

/** Each draw takes the next fold. No author is drawn again before all have been, which steadies the curve. */
export function draws(trials: readonly Trial[], size: number, count: number, seed: number): Trial[] {
  const random = new Random(seed, `${size} authors`);
  const times = new Map<string, number>();
  const timesDrawn = (author: string): number => times.get(author) ?? 0;
  return range(count).map((draw) => {
    const trial = trials[draw % trials.length]!;
    const drawn = drawAuthors(trial, random)
      .sort((a, b) => timesDrawn(a) - timesDrawn(b))
      .slice(0, size);
    for (const author of drawn) times.set(author, timesDrawn(author) + 1);
    return withAuthors(trial, drawn);
  });
}

/** Accuracy among fewer authors, drawn at random. The last point is the main run. */
export const authorCount: Analysis = {
  name: "authors",
  async run(main, context) {
    const method = main.contenders[0]!;
    const trials = firstRepeat(main);
    const { authors, filesEach } = trainingSize(trials);
    const budget = budgetOf(main, method);
    const sizes = sizesBelow(authors).filter((size) => size >= 2 && size * filesEach <= budget);
    if (sizes.length === 0) return "there are too few authors to try fewer";
    const smaller = sizes.map((size) => {
      const drawCount = Math.floor(budget / sizes.length / (size * filesEach + OVERHEAD));
      return { size, trials: draws(trials, size, Math.max(1, Math.min(MOST_DRAWS, drawCount)), main.seed) };
    });
    const outcomes = main.outcomes[0]!.flat();
    const all = {
      size: Math.round(mean(outcomes.map(({ choices }) => choices))),
      fits: main.trials.length,
      ...scorePart(outcomes, main.seed),
    };
    const points = [...(await measureSizes("Varying authors", smaller, main, context)), all];
    return { authors: { ...basisOf(method, trials), points } };
  },
};
