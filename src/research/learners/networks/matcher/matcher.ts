import type { Estimator } from "../../../../style/learners/estimator.ts";
import { toProbabilities } from "../../../../style/learners/probabilities.ts";
import { MATCHER } from "../../../../style/methods/recipe.ts";
import { ODDS_SCALE } from "../../../../style/verification/pair-network.ts";
import { checkSize } from "../perceptron.ts";
import { editMatcher, embedTask, type MatcherState, scoreByMatcher } from "./gallery.ts";
import type { MatcherSettings } from "./pretraining.ts";
import { trainMatcherTask } from "./training.ts";

/** Wang, Ji and Wang, 2018. */
export const matcher: Estimator<MatcherSettings, MatcherState> = {
  name: MATCHER,
  summary: "Twin networks that judge whether two files have one author; it can enrol without training",
  defaults: {
    hidden: [400, 300, 200, 200],
    units: 200,
    dropout: 0.2,
    rate: 1e-3,
    pairRate: 1e-4,
    batchSize: 50,
    baseEpochs: 20,
    epochs: 20,
  },
  needs: "like-scales",
  objection({ hidden, units, dropout, rate, pairRate, batchSize, baseEpochs, epochs }): string | undefined {
    if ([rate, pairRate].some((each) => each === 0 || each > 1))
      return "rate and pairRate must be above 0 and at most 1";
    if (dropout > 0.9) return "dropout must be at most 0.9";
    if (hidden.length === 0) return "hidden needs at least one layer";
    if (batchSize < 4) return "batchSize must be at least 4, to hold two authors' pairs";
    return [...hidden, units, batchSize, epochs, baseEpochs + 1].every(
      (count) => Number.isInteger(count) && count > 0,
    )
      ? undefined
      : "hidden, units, batchSize and epochs take whole numbers above 0, and baseEpochs any whole number";
  },
  async fit(data, settings, seed, { runner, progress }): Promise<MatcherState> {
    const { matrix, labels, classCount } = data;
    checkSize("matcher", [matrix.columns, ...settings.hidden, Math.max(classCount, settings.units)]);
    const advance = progress("Training", settings.baseEpochs + settings.epochs);
    const weights = (await runner.run(trainMatcherTask, { data, settings, seed }, advance))[0]!;
    const vectors = await runner.run(embedTask, { weights, matrix });
    return editMatcher({ weights, embeddings: new Float32Array(0) }, [], vectors, labels);
  },
  score: scoreByMatcher,
  predict: async (state, matrix, host) =>
    (await scoreByMatcher(state, matrix, host)).map(({ byClass }) =>
      toProbabilities(Float64Array.from(byClass, (score) => ODDS_SCALE * score)),
    ),
};
