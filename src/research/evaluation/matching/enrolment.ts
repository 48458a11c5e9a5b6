import { groupedBy, range } from "../../../core/lists.ts";
import { quantile } from "../../../core/statistics.ts";
import { isMatching } from "../../../style/methods/method.ts";
import { type KnownWork, toExamples } from "../../../style/models/known-work.ts";
import { editMatcher, type MatcherState } from "../../learners/networks/matcher/gallery.ts";
import { type MatcherSettings, pretrainTask } from "../../learners/networks/matcher/pretraining.ts";
import { fitRecipe, prepareWork } from "../../recipes/fitting.ts";
import { embedAll, matcherOf } from "../../recipes/matching.ts";
import type { Analysis } from "../analyses/analysis.ts";
import type { Analyses } from "../analyses/schema.ts";
import { narrowed } from "../needs.ts";
import { NO_MATCHER } from "./matching.ts";

/** The paper's largest database. */
const MOST_FILES = 3500;
const SIZES = 4;
/** Enrolling takes milliseconds, so its time is a median. */
const TIMINGS = 5;

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** How long one more author takes: to enrol in a matcher, or to retrain its base network under a softmax. */
export const enrolment: Analysis = {
  name: "enrolment",
  async run(main, context) {
    const recipe = main.contenders.find(isMatching);
    if (!recipe) return NO_MATCHER;
    const { train, seed } = narrowed(main.trials[0]!, main.contenders, [recipe]);
    const people = [...groupedBy(train, ({ author }) => author).values()];
    const newcomer = people.pop()!;
    const known = people.flat().slice(0, MOST_FILES);
    const databases = range(SIZES)
      .map((size) => known.slice(0, Math.ceil(((size + 1) * known.length) / SIZES)))
      .filter((works) => toExamples(works).classCount >= 2);
    if (databases.length === 0) return "there are too few authors to add one";

    const fitted = await fitRecipe(recipe, databases[0]!, seed, context);
    const enrolled = async (state: MatcherState, all: readonly KnownWork[]): Promise<MatcherState> => {
      const readings = all.slice(state.labels.length).map((work) => work.readings);
      const vectors = await embedAll(fitted, readings, context);
      return editMatcher(state, range(state.labels.length), vectors, toExamples(all).labels);
    };
    const advance = context.progress("Timing enrolment", databases.length);
    const settings = recipe.learner.settings as MatcherSettings;
    const points: NonNullable<Analyses["enrolment"]>["points"] = [];
    for (const works of databases) {
      const [state, grown] = [await enrolled(matcherOf(fitted), works), [...works, ...newcomer]];
      const timings: number[] = [];
      while (timings.length < TIMINGS) timings.push(await secondsOf(() => enrolled(state, grown)));
      const retraining = await secondsOf(async () => {
        const { matrix, labels, classCount } = await prepareWork(recipe, grown, seed, context);
        return context.runner.run(pretrainTask, { data: { matrix, labels, classCount }, settings, seed });
      });
      points.push({ files: works.length, enrolling: quantile(timings, 0.5), retraining });
      advance(1);
    }
    return { enrolment: { contender: recipe.name, newFiles: newcomer.length, points } };
  },
};
