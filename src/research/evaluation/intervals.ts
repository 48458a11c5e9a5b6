import { indicesByValue, range, sum } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { quantile, wilsonInterval } from "../../core/statistics.ts";

export type Interval = [low: number, high: number];

/** One author's share of a sum and of its denominator. */
export interface AuthorTally {
  readonly part: number;
  readonly whole: number;
}

const RESAMPLES = 2000;
export const Z_95: number = 1.96;

/** One tally for each author, in order of first appearance. */
export function tallyByAuthor<T extends { readonly author: string }>(
  items: readonly T[],
  value: (item: T, index: number) => number,
): AuthorTally[] {
  return [...indicesByValue(items.map((item) => item.author)).values()].map((own) => ({
    part: sum(own.map((index) => value(items[index]!, index))),
    whole: own.length,
  }));
}

/** The 95% interval of Σ part ÷ Σ whole. It resamples authors, since one author's files stand or fall together. */
export function bootstrapRatio(authors: readonly AuthorTally[], seed: number): Interval {
  const random = new Random(seed, "bootstrap");
  const ratios = range(RESAMPLES).map(() => {
    let [part, whole] = [0, 0];
    for (let draw = 0; draw < authors.length; draw++) {
      const drawn = authors[random.below(authors.length)]!;
      part += drawn.part;
      whole += drawn.whole;
    }
    return part / whole;
  });
  return [quantile(ratios, 0.025), quantile(ratios, 0.975)];
}

/** Wilson's 95% interval for independent trials. Rounding cannot put the share outside it. */
export function wilson95(share: number, trials: number): Interval {
  const [low, high] = wilsonInterval(share, trials, Z_95);
  return [Math.min(low, share), Math.max(high, share)];
}
