import { type Context, inTurn, runnerOn, silent, type Task } from "../../core/runtime.ts";
import { learnerNamed, learners } from "../../style/learners/learners.ts";
import { isRecipe, type Method, type ViewMethod } from "../../style/methods/method.ts";
import { familyNamed } from "../../style/views/families.ts";
import { narrowed } from "./needs.ts";
import type { Observations, TrialOptions } from "./observations.ts";
import { observeTrial } from "./observe-trial.ts";
import type { TestOutcome } from "./outcomes.ts";
import { answerable, type Trial } from "./trials.ts";

/** Every thread of a worker may hold one trial of this size. A larger trial is sent step by step. */
const MOST_FILES = 15_000;

type Named = Omit<ViewMethod, "views" | "learner"> & {
  readonly views: readonly string[];
  readonly learner: string;
};

/** A method as plain data. */
type Described = { readonly recipe: Method } | { readonly named: Named };

/** The outcomes come back without their works, which the sender already has. */
type SentObservations = Omit<Observations, "predictions"> & {
  readonly predictions: readonly Omit<TestOutcome, "work">[];
};

function describe(method: Method): Described {
  if (isRecipe(method)) return { recipe: method };
  return { named: { ...method, views: method.views.map(({ name }) => name), learner: method.learner.name } };
}

function revive(described: Described): Method {
  if ("recipe" in described) return described.recipe;
  const { named } = described;
  return { ...named, views: named.views.map(familyNamed), learner: learnerNamed(named.learner) };
}

export const trialTask: Task<
  { trial: Trial; methods: readonly Described[]; studies: TrialOptions },
  SentObservations[]
> = {
  name: "trial",
  async run({ trial, methods, studies }, host): Promise<SentObservations[]> {
    const context = { runner: runnerOn(host), progress: silent };
    return (await observeTrial(methods.map(revive), trial, studies, context)).map((seen) => ({
      ...seen,
      predictions: seen.predictions.map(({ work: _, ...rest }) => rest),
    }));
  },
};

/**
 * How many of the trials go to a queue as one task each, which spares their models the journey back and forth.
 * Those that would not fill a last round of the threads are better spread step by step.
 */
export function countWhole(
  methods: readonly Method[],
  trials: readonly Trial[],
  { runner }: Context,
): number {
  // A learner with settings of its own cannot be asked for by name.
  const canTravel = methods.every((method) => isRecipe(method) || learners.includes(method.learner));
  if (!runner.isRemote || !canTravel || trials.some(({ train }) => train.length > MOST_FILES)) return 0;
  return trials.length - (trials.length % runner.threads);
}

/** Runs `observeTrial` on workers, one task for each trial. */
export function observeWhole(
  methods: readonly Method[],
  trials: readonly Trial[],
  studies: TrialOptions,
  { runner }: Context,
  onTrial: () => void,
): Promise<Observations[][]> {
  return inTurn(trials, runner, async (trial) => {
    const received = await runner.run(trialTask, { trial, methods: methods.map(describe), studies });
    onTrial();
    return received.map(({ predictions, ...rest }, index) => {
      const works = answerable(narrowed(trial, methods, [methods[index]!]));
      return { ...rest, predictions: predictions.map((each, at) => ({ ...each, work: works[at]! })) };
    });
  });
}
