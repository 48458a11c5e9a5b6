import { range, spans } from "../../../core/lists.ts";
import { type Context, inTurn, type Task } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { binColumns } from "./binning.ts";
import { type ForestPlan, type ForestSettings, Grower } from "./grower.ts";
import { joinTrees, type Trees } from "./tree.ts";
import { averageLeaves } from "./voting.ts";

/** Some of a forest's trees, by their numbers. */
export type TreeBatch = { readonly plan: ForestPlan; readonly trees: readonly number[] };

const LARGEST_BATCH = 25;

/** Shares out the trees evenly among the threads. */
export function inBatches<T>(
  plan: ForestPlan,
  { runner }: Context,
  work: (batch: TreeBatch) => Promise<T>,
): Promise<T[]> {
  const { trees } = plan.settings;
  const batches = runner.threads * Math.ceil(trees / (runner.threads * LARGEST_BATCH));
  return inTurn(spans(trees, Math.ceil(trees / batches)), runner, ([start, end]) =>
    work({ plan, trees: range(end).slice(start) }),
  );
}

export const growTask: Task<TreeBatch, Int32Array[]> = {
  name: "grow-trees",
  async run({ plan, trees }, host) {
    const grower = new Grower(plan);
    return trees.map((tree) => {
      const words = grower.grow(tree);
      host.advance(1);
      return words;
    });
  },
};

function objection({ trees, maxDepth, minLeaf, minSplit }: ForestSettings): string | undefined {
  if (![trees, maxDepth, minLeaf, minSplit].every(Number.isInteger))
    return "trees, maxDepth, minLeaf and minSplit must be whole numbers";
  return trees < 1 || minLeaf < 1 ? "trees and minLeaf must be at least 1" : undefined;
}

function fitting(thresholds: ForestPlan["thresholds"]): Estimator<ForestSettings, Trees>["fit"] {
  return async (data, settings, seed, context) => {
    const advance = context.progress("Growing trees", settings.trees);
    const plan = { binned: await binColumns(data, context.runner), settings, thresholds, seed };
    const batches = await inBatches(plan, context, (batch) => context.runner.run(growTask, batch, advance));
    return joinTrees(batches.flat(), data.classCount);
  };
}

/** Breiman, 2001. */
export const randomForest: Estimator<ForestSettings, Trees> = {
  name: "forest",
  summary: "Random forest: Gini trees, each split the best in √p columns",
  defaults: { trees: 100, maxDepth: 0, minLeaf: 1, minSplit: 2, bootstrap: true },
  objection,
  fit: fitting("best"),
  predict: averageLeaves,
};

/** Geurts, Ernst and Wehenkel, 2006. */
export const extraTrees: Estimator<ForestSettings, Trees> = {
  name: "extra-trees",
  summary: "Extremely randomised trees: one random threshold in each of √p columns",
  defaults: { ...randomForest.defaults, bootstrap: false },
  objection,
  fit: fitting("random"),
  predict: averageLeaves,
};
