import type { Context } from "../../../core/runtime.ts";
import type { Method } from "../../../style/methods/method.ts";
import { narrowed } from "../needs.ts";
import type { Observations } from "../observations.ts";
import { observeAll, predictionsIn } from "../observe-all.ts";
import { scorePart } from "../outcomes.ts";
import type { Trial } from "../trials.ts";
import { isScorable } from "../trials.ts";
import type { MainRun } from "./analysis.ts";
import type { Curve } from "./schema.ts";

/** The trials for one point of a curve. */
export interface Size {
  readonly size: number;
  readonly trials: readonly Trial[];
}

/** For each method and each list of trials, the observations of those trials that have something to score. */
export async function observeLists(
  stage: string,
  methods: readonly Method[],
  lists: readonly (readonly Trial[])[],
  { contenders, harden }: MainRun,
  context: Context,
): Promise<Observations[][][]> {
  const scorable = lists.map((trials) => trials.filter(isScorable));
  const trials = scorable.flat().map((trial) => narrowed(trial, contenders, methods));
  const seen = await observeAll(methods, trials, { harden }, context, stage);
  return seen.map((all) => scorable.map(({ length }) => all.splice(0, length)));
}

/** The first contender's accuracy at each size that has something to score. */
export async function measureSizes(
  stage: string,
  sizes: readonly Size[],
  main: MainRun,
  context: Context,
): Promise<Curve["points"]> {
  const lists = sizes.map(({ trials }) => trials);
  const [seen] = await observeLists(stage, main.contenders.slice(0, 1), lists, main, context);
  return sizes.flatMap(({ size }, index) => {
    const own = seen![index]!;
    return own.length === 0 ? [] : [{ size, fits: own.length, ...scorePart(predictionsIn(own), main.seed) }];
  });
}
