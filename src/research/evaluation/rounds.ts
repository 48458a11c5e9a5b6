import { type Context, inRounds, inTurn, type Runner, silent } from "../../core/runtime.ts";
import { isRecipe, type Method } from "../../style/methods/method.ts";
import type { Trial } from "./trials.ts";

/** Trials overlap only while together they are far smaller than one large fit. */
const MOST_FILES_IN_HAND = 15_000;

/** The default method trains each of its views on one thread. */
const VIEWS = 4;

/**
 * How many trials run beside the first. Parts of a recipe's fit run on one thread, so small trials overlap. The
 * default method fills one machine alone. On a queue, its memory is the workers', and there may be many.
 */
function trialsBeside(methods: readonly Method[], trials: readonly Trial[], runner: Runner): number {
  if (!methods.some(isRecipe)) return runner.isRemote ? Math.ceil(runner.threads / VIEWS) : 0;
  const size = trials.reduce((most, { train }) => Math.max(most, train.length), 1);
  return Math.min(runner.threads, Math.floor(MOST_FILES_IN_HAND / size) - 1);
}

export async function inTrials<T>(
  stage: string,
  methods: readonly Method[],
  trials: readonly Trial[],
  context: Context,
  work: (trial: Trial, context: Context) => Promise<T>,
): Promise<T[]> {
  const { runner } = context;
  const beside = trialsBeside(methods, trials, runner);
  if (beside < 1 || trials.length === 1) return inRounds(stage, trials, context, work);
  const advance = context.progress(stage, trials.length);
  const failures: unknown[] = [];
  const results = await inTurn(trials, { threads: beside }, async (trial): Promise<T[]> => {
    if (failures.length > 0) return [];
    try {
      return [await work(trial, { runner, progress: silent })];
    } catch (error) {
      // Thrown once the other trials are at rest, so that none runs on behind the caller's back.
      failures.push(error);
      return [];
    } finally {
      advance(1);
    }
  });
  if (failures.length > 0) throw failures[0];
  return results.flat();
}
