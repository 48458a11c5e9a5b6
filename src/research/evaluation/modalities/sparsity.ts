import { isRecipe } from "../../../style/methods/method.ts";
import { isGroup } from "../../../style/methods/recipe.ts";
import { prepareWork } from "../../recipes/fitting.ts";
import type { Analysis } from "../analyses/analysis.ts";
import type { Analyses } from "../analyses/schema.ts";
import { narrowed } from "../needs.ts";

export const sparsity: Analysis = {
  name: "sparsity",
  async run({ contenders, trials, seed }, context) {
    const recipes = contenders.filter(isRecipe);
    const found: Analyses["sparsity"] = [];
    for (const modality of ["prose", "code"] as const) {
      const group = recipes
        .flatMap(({ features }) => features.filter(isGroup))
        .find(({ name }) => name === modality);
      if (!group) continue;
      const bare = { name: modality, features: group.features, learner: recipes[0]!.learner };
      const { train } = narrowed(trials[0]!, contenders, [bare]);
      const { rows, columns, values } = (await prepareWork(bare, train, seed, context)).matrix;
      const [nonZeros, cells] = [values.length, rows * columns];
      found.push({ modality, rows, columns, nonZeros, cells, zeroShare: 1 - nonZeros / (cells || 1) });
    }
    return found.length > 0
      ? { sparsity: found }
      : "no contender has columns of prose or code; try --method multimodal";
  },
};
