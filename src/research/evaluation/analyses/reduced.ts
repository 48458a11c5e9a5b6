import type { Column, Dataset } from "../../../core/dataset.ts";
import { groupedBy, pick } from "../../../core/lists.ts";
import { pickColumns } from "../../../core/matrix.ts";
import type { Context } from "../../../core/runtime.ts";
import { largest } from "../../../core/vectors.ts";
import { estimatorNamed } from "../../learners/estimators.ts";
import { stepNamed } from "../../learners/steps/steps.ts";
import { randomForest } from "../../learners/trees/forest.ts";
import { outOfBagImportance } from "../../learners/trees/importance.ts";
import { fitPrepared, prepareWork } from "../../recipes/fitting.ts";
import { columnsOf, matrixOf } from "../../recipes/preparation.ts";
import { scoreClosedSet } from "../closed-set.ts";
import { narrowed } from "../needs.ts";
import { observeAll, predictionsIn } from "../observe-all.ts";
import { hardenedIf } from "../observe-trial.ts";
import { predictionOf, scorePart, type TestOutcome } from "../outcomes.ts";
import { inTrials } from "../rounds.ts";
import { ownSteps, type RecipeFamily, recipeFamilies, withSteps } from "../shared-columns.ts";
import { answerable, type Trial } from "../trials.ts";
import { type Analysis, learnsFromColumns, type MainRun, NO_COLUMNS, TOP } from "./analysis.ts";
import { basisOf, budgetOf, firstRepeat, withinBudget } from "./budget.ts";
import { shortlist } from "./information-gain.ts";

const MOST_RANKED = 200;
const RANKING_FOREST = { ...randomForest.defaults, trees: 200 };

interface Reduction {
  readonly columns: number;
  readonly chosen: readonly Column[];
  /** One list for each recipe. */
  readonly outcomes: readonly (readonly TestOutcome[])[];
}

async function mostImportant(training: Dataset, seed: number, context: Context): Promise<number[]> {
  const { labels, classCount } = training;
  const ranked = shortlist(training, MOST_RANKED);
  const matrix = pickColumns(training.matrix, ranked);
  const drops = await outOfBagImportance({ matrix, labels, classCount }, RANKING_FOREST, seed, context);
  return pick(ranked, largest(drops, TOP));
}

async function reduce(
  family: RecipeFamily,
  trial: Trial,
  { host }: MainRun,
  context: Context,
): Promise<Reduction> {
  const { seed } = trial;
  const whole = await prepareWork(family.common, trial.train, seed, context);
  const kept = await mostImportant(whole, seed, context);
  const test = answerable(trial);
  const rows = pickColumns(
    matrixOf(
      whole.preparation,
      test.map(({ readings }) => readings),
    ),
    kept,
  );
  const common = { ...whole, matrix: pickColumns(whole.matrix, kept) };
  const outcomes: TestOutcome[][] = [];
  for (const recipe of family.recipes) {
    const prepared = await withSteps(common, ownSteps(family, recipe), seed, context);
    const scaled = prepared.preparation.steps
      .slice(family.common.steps.length)
      .reduce((matrix, step) => stepNamed(step.name).apply(step.state, matrix), rows);
    const { name, state } = (await fitPrepared(recipe, prepared, seed, context)).estimator;
    const chances = await estimatorNamed(name).predict(state, scaled, host);
    outcomes.push(
      test.map((work, row) => ({ ...predictionOf(whole.authors, chances[row]!, work.author), work })),
    );
  }
  return { columns: whole.matrix.columns, chosen: pick(columnsOf(whole.preparation), kept), outcomes };
}

/** Every learner of the first recipe on its 15 most important columns, which each fold picks from its training files. */
export const reduced: Analysis = {
  name: "reduced",
  async run(main, context) {
    const { contenders, harden, seed } = main;
    const [family] = recipeFamilies(contenders.filter(learnsFromColumns));
    if (!family) return NO_COLUMNS;
    const { recipes } = family;
    const sample = withinBudget(firstRepeat(main), budgetOf(main, recipes[0]!) / 2);
    const trials = sample.map((trial) => narrowed(trial, contenders, recipes));
    const folds = await inTrials("Reducing", recipes, trials, context, async (trial, inner) =>
      reduce(family, await hardenedIf(harden, recipes, trial, inner), main, inner),
    );
    const { columns } = folds[0]!;
    if (columns <= TOP) return `${recipes[0]!.name} has no more than ${TOP} columns as it is`;
    const full =
      sample[0] === main.trials[0]
        ? recipes.map((recipe) => main.outcomes[contenders.indexOf(recipe)]!.slice(0, trials.length).flat())
        : (await observeAll(recipes, trials, { harden }, context, "Refitting")).map(predictionsIn);
    const score = (outcomes: readonly TestOutcome[]) => ({
      ...scorePart(outcomes, seed),
      kappa: scoreClosedSet(outcomes, seed).kappa,
    });
    const chosen = folds.flatMap((fold) => fold.chosen);
    return {
      reduced: {
        ...basisOf(recipes[0]!, trials),
        columns,
        ranked: Math.min(columns, MOST_RANKED),
        learners: recipes.map(({ learner }, index) => ({
          learner: learner.name,
          full: score(full[index]!),
          reduced: score(folds.flatMap(({ outcomes }) => outcomes[index]!)),
        })),
        chosen: [...groupedBy(chosen, ({ name }) => name).values()]
          .map((same) => ({ ...same[0]!, folds: same.length }))
          .sort((a, b) => b.folds - a.folds),
      },
    };
  },
};
