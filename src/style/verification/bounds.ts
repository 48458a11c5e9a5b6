import { grouped } from "../../core/wording.ts";

/** A ratio of 10 either way gives a verdict. */
export const DECISIVE_LOG10: number = 1;

/** How many times likelier one side makes what was found, rounded down so that the words never claim more. Missing where it is under two. */
export function timesLikelier(log10Lr: number): string | undefined {
  const ratio = 10 ** Math.abs(log10Lr);
  const unit = 10 ** Math.max(0, Math.floor(Math.abs(log10Lr)) - 1);
  return ratio < 2 ? undefined : grouped(Math.floor(ratio / unit) * unit);
}

const STEP = 0.05;

/**
 * The largest log10 ratio that trials support: the empirical bound of Vergeer, van Es, de Jongh, Alberink and
 * Stoel (2016). Past it, someone who acted on the ratios would do worse than by ignoring them, once one more
 * misleading trial is supposed among `independent` ones. `favoured` holds the ratios of the trials where the
 * favoured side is true, and `misleading` those where it is not.
 */
export function supportedBound(
  favoured: readonly number[],
  misleading: readonly number[],
  independent: number,
): number {
  const shareAbove = (ratios: readonly number[], bound: number): number =>
    ratios.reduce((count, ratio) => count + Number(ratio > bound), 0) / ratios.length;
  const helps = (bound: number): boolean => {
    const falseAlarms = (independent * shareAbove(misleading, bound) + 1) / (independent + 1);
    return 10 ** bound * falseAlarms < shareAbove(favoured, bound);
  };
  let steps = 0;
  while (helps((steps + 1) * STEP)) steps++;
  return Number((steps * STEP).toFixed(2));
}
