import type { Context } from "../../../core/runtime.ts";
import { narrowed } from "../needs.ts";
import { observeAll, predictionsIn } from "../observe-all.ts";
import { scorePart } from "../outcomes.ts";
import { answerable, type Trial } from "../trials.ts";
import type { MainRun } from "./analysis.ts";
import type { Curve } from "./schema.ts";

/** The trials for one point of a curve. */
export interface Size {
  readonly size: number;
  readonly trials: readonly Trial[];
}

/** The first contender's accuracy at each size that has something to score. */
export async function measureSizes(
  stage: string,
  sizes: readonly Size[],
  { contenders, harden, seed }: MainRun,
  context: Context,
): Promise<Curve["points"]> {
  const first = contenders.slice(0, 1);
  const scorable = sizes.map(({ trials }) => trials.filter((trial) => answerable(trial).length > 0));
  const trials = scorable.flat().map((trial) => narrowed(trial, contenders, first));
  const seen = (await observeAll(first, trials, { harden }, context, stage))[0]!;
  return sizes.flatMap(({ size }, index) => {
    const own = seen.splice(0, scorable[index]!.length);
    return own.length === 0 ? [] : [{ size, fits: own.length, ...scorePart(predictionsIn(own), seed) }];
  });
}
