import type { Column } from "../../../core/dataset.ts";
import { mean, sum } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import type { Context } from "../../../core/runtime.ts";
import type { Recipe } from "../../../style/methods/recipe.ts";
import type { KnownWork } from "../../../style/models/known-work.ts";
import { estimatorNamed } from "../../learners/estimators.ts";
import { fitPrepared, type PreparedWork, prepareWork } from "../../recipes/fitting.ts";
import { columnsOf, matrixOf } from "../../recipes/preparation.ts";
import { bootstrapRatio, type Interval, tallyByAuthor } from "../intervals.ts";
import { inTrials } from "../rounds.ts";
import { answerable, type Trial } from "../trials.ts";
import { type Analysis, learnsFromColumns, type MainRun, NO_COLUMNS, trialFor } from "./analysis.ts";
import { basisOf, budgetOf, firstRepeat, withinBudget } from "./budget.ts";
import { rankByGain } from "./gain.ts";
import { shortlist } from "./information-gain.ts";
import { type Losses, permutationLosses } from "./permutation.ts";
import type { Analyses } from "./schema.ts";

const MOST_COLUMNS = 64;
const MOST_ROWS = 400;
const MOST_SHUFFLES = 5;
/** The cells to predict for one column in one fold. Long rows are slow to predict, so they are shuffled less often. */
const CELLS_TO_PREDICT = 15_000;

interface Shuffled {
  readonly test: readonly KnownWork[];
  readonly columns: number;
  readonly shuffles: number;
  readonly tried: ReadonlyMap<string, Column & Losses>;
}

async function shuffleColumns(
  recipe: Recipe,
  prepared: PreparedWork,
  trial: Trial,
  { host }: MainRun,
  context: Context,
): Promise<Shuffled> {
  const { name, state } = (await fitPrepared(recipe, prepared, trial.seed, context)).estimator;
  const test = answerable(trial).slice(0, MOST_ROWS);
  const matrix = matrixOf(
    prepared.preparation,
    test.map(({ readings }) => readings),
  );
  const shuffles = Math.min(MOST_SHUFFLES, Math.ceil(CELLS_TO_PREDICT / matrix.values.length));
  const tried = shortlist(prepared, MOST_COLUMNS);
  const losses = await permutationLosses(
    {
      matrix,
      labels: test.map(({ author }) => prepared.authors.indexOf(author)),
      predict: (rows) => estimatorNamed(name).predict(state, rows, host),
    },
    tried,
    shuffles,
    new Random(trial.seed, "permutation"),
  );
  const columns = columnsOf(prepared.preparation);
  return {
    test,
    columns: columns.length,
    shuffles,
    tried: new Map(
      tried.map((column, at) => [columns[column]!.name, { ...columns[column]!, ...losses[at]! }]),
    ),
  };
}

/** Folds learn different columns. Where one was not tried, it is taken to have cost nothing. */
function pooled(folds: readonly Shuffled[], seed: number): NonNullable<Analyses["importance"]>["ranking"] {
  const test = folds.flatMap((fold) => fold.test);
  const columns = new Map(folds.flatMap(({ tried }) => [...tried]));
  return [...columns.values()]
    .map(({ name, category }) => {
      const lost = (measure: keyof Losses): [number, Interval] => {
        const drops = folds.flatMap((fold) =>
          fold.test.map((_, row) => fold.tried.get(name)?.[measure][row] ?? 0),
        );
        // Rounded, so that rounding errors do not break ties.
        return [
          Number(mean(drops).toFixed(6)) || 0,
          bootstrapRatio(
            tallyByAuthor(test, (_, row) => drops[row]!),
            seed,
          ),
        ];
      };
      const [[drop, interval], [probabilityDrop, probabilityInterval]] = [
        lost("accuracy"),
        lost("probability"),
      ];
      return { name, category, drop, interval, probabilityDrop, probabilityInterval };
    })
    .sort((a, b) => b.drop - a.drop || b.probabilityDrop - a.probabilityDrop);
}

/** Permutation importance on held-out files, and information gain on the first fold's training files. */
export const importance: Analysis = {
  name: "importance",
  async run(main, context) {
    const recipe = main.contenders.find(learnsFromColumns);
    if (!recipe) return NO_COLUMNS;
    const trials = withinBudget(firstRepeat(main), budgetOf(main, recipe));
    let gain: Analyses["gain"];
    const folds = await inTrials("Shuffling columns", [recipe], trials, context, async (whole, inner) => {
      const trial = await trialFor(recipe, whole, main, inner);
      const prepared = await prepareWork(recipe, trial.train, trial.seed, inner);
      if (whole === trials[0]) gain = rankByGain(prepared, basisOf(recipe, [trial]), main.seed);
      return shuffleColumns(recipe, prepared, trial, main, inner);
    });
    const { columns, shuffles, tried } = folds[0]!;
    const tested = sum(folds.map(({ test }) => test.length));
    return {
      importance: {
        ...basisOf(recipe, trials),
        columns,
        tried: tried.size,
        shuffles,
        tested,
        ranking: pooled(folds, main.seed),
      },
      gain,
    };
  },
};
