import { groupedBy, mean, range, sum } from "../../../core/lists.ts";
import type { Context } from "../../../core/runtime.ts";
import { isMatching } from "../../../style/methods/method.ts";
import type { Recipe } from "../../../style/methods/recipe.ts";
import type { MatcherSettings } from "../../learners/networks/matcher/pretraining.ts";
import { embedRows, matchPairs, openSiamese } from "../../learners/networks/matcher/siamese-network.ts";
import { trainMatcherTask } from "../../learners/networks/matcher/training.ts";
import { startingBound } from "../../learners/networks/perceptron-training.ts";
import { prepareWork } from "../../recipes/fitting.ts";
import { columnsOf, matrixOf } from "../../recipes/preparation.ts";
import type { Analysis, MainRun } from "../analyses/analysis.ts";
import { trialFor } from "../analyses/analysis.ts";
import { budgetOf, firstRepeat, withinBudget } from "../analyses/budget.ts";
import { areaUnderCurve, type DetectionScores, equalErrorRate } from "../detection.ts";
import { bootstrapRatio, tallyByAuthor } from "../intervals.ts";
import { inTrials } from "../rounds.ts";
import { authorsOf } from "../trials.ts";
import { NO_MATCHER } from "./matching.ts";
import type { PairResults, Weights } from "./schema.ts";
import { type PairedTrial, withUnseenPairs } from "./unseen-pairs.ts";

/** One matcher's log odds for its trial's pairs after each epoch, and its first layer in the end. */
interface MatcherHistory extends Omit<Weights, "contender"> {
  readonly epochs: readonly DetectionScores[];
}

async function trackMatcher(
  recipe: Recipe,
  paired: PairedTrial,
  main: MainRun,
  context: Context,
): Promise<MatcherHistory> {
  const { train, strangers, seed } = await trialFor(recipe, paired, main, context);
  const { preparation, matrix, labels, classCount } = await prepareWork(recipe, train, seed, context);
  const stages = await context.runner.run(trainMatcherTask, {
    data: { matrix, labels, classCount },
    settings: recipe.learner.settings as MatcherSettings,
    seed,
    everyEpoch: true,
  });
  const unseen = matrixOf(
    preparation,
    strangers.map(({ readings }) => readings),
  );
  const epochs: DetectionScores[] = [];
  for (const weights of stages) {
    const siamese = await openSiamese(weights, unseen, main.host);
    const vectors = embedRows(siamese);
    const [targets, others] = [paired.same, paired.different].map((pairs) =>
      matchPairs(
        siamese,
        pairs.map(([left, right]) => [vectors[left]!, vectors[right]!]),
      ),
    );
    epochs.push({ targets: targets!, others: others! });
  }
  const { inputs, outputs, weights } = stages.at(-1)![0]!;
  const ranking = columnsOf(preparation).map((column, input) => ({
    ...column,
    weight: sum(weights.subarray(input * outputs, (input + 1) * outputs).map(Math.abs)) / outputs,
  }));
  return { epochs, ranking, start: startingBound(inputs, outputs) / 2 };
}

function accuracies({ targets, others }: DetectionScores): [same: number, different: number] {
  return [mean(targets.map((odds) => Number(odds > 0))), mean(others.map((odds) => Number(odds <= 0)))];
}

export function scoreUnseenPairs(
  name: string,
  epochs: readonly DetectionScores[],
  { authors, alwaysDifferent, seed }: { authors: readonly string[]; alwaysDifferent: number; seed: number },
): PairResults["contenders"][number] {
  const brief = (scored: DetectionScores): { auc: number; balancedAccuracy: number } => ({
    auc: areaUnderCurve(scored),
    balancedAccuracy: mean(accuracies(scored)),
  });
  const last = epochs.at(-1)!;
  const [same, different] = accuracies(last);
  // The AUC is the mean, over same-author pairs, of the share of the others that each outscores.
  const placement = (_: unknown, pair: number): number =>
    mean(last.others.map((odds) => (1 + Math.sign(last.targets[pair]! - odds)) / 2));
  const tallies = tallyByAuthor(
    authors.map((author) => ({ author })),
    placement,
  );
  return {
    name,
    ...brief(last),
    aucInterval: bootstrapRatio(tallies, seed),
    eer: equalErrorRate(last),
    allPairsAccuracy: alwaysDifferent * different + (1 - alwaysDifferent) * same,
    epochs: epochs.map((scored, at) => ({ epoch: at + 1, ...brief(scored) })),
  };
}

function pooledWeights(contender: string, folds: readonly MatcherHistory[]): Weights {
  const all = folds.flatMap(({ ranking }) => ranking);
  const ranking = [...groupedBy(all, ({ name }) => name).values()]
    .map((same) => ({ ...same[0]!, weight: mean(same.map(({ weight }) => weight)) }))
    .sort((a, b) => b.weight - a.weight);
  return { contender, start: folds[0]!.start, ranking };
}

/** Each matcher on pairs by authors that it never saw, epoch by epoch, and the first one's weights. */
export const pairs: Analysis = {
  name: "pairs",
  async run(main, context) {
    const recipes = main.contenders.filter(isMatching);
    if (recipes.length === 0) return NO_MATCHER;
    const { seed } = main;
    const trials = withUnseenPairs(withinBudget(firstRepeat(main), budgetOf(main, recipes[0]!)), seed).filter(
      ({ train, same, different }) => authorsOf(train).size >= 2 && same.length > 0 && different.length > 0,
    );
    if (trials.length === 0) return "too few authors have several files to keep some out of training";
    const authors = trials.flatMap(({ same, strangers }) => same.map(([left]) => strangers[left]!.author));
    const allDifferent = sum(trials.map((trial) => trial.allDifferent));
    const alwaysDifferent = allDifferent / (allDifferent + authors.length);
    const histories: MatcherHistory[][] = [];
    for (const recipe of recipes) {
      histories.push(
        await inTrials("Matching pairs", [recipe], trials, context, (trial, inner) =>
          trackMatcher(recipe, trial as PairedTrial, main, inner),
        ),
      );
    }
    const contenders = histories.map((folds, index) => {
      const epochs = range(folds[0]!.epochs.length).map((epoch) => ({
        targets: folds.flatMap((fold) => fold.epochs[epoch]!.targets),
        others: folds.flatMap((fold) => fold.epochs[epoch]!.others),
      }));
      return scoreUnseenPairs(recipes[index]!.name, epochs, { authors, alwaysDifferent, seed });
    });
    return {
      pairs: {
        folds: trials.length,
        authors: authorsOf(trials.flatMap(({ strangers }) => strangers)).size,
        samePairs: authors.length,
        differentPairs: sum(trials.map(({ different }) => different.length)),
        alwaysDifferent,
        contenders,
      },
      weights: pooledWeights(recipes[0]!.name, histories[0]!),
    };
  },
};
