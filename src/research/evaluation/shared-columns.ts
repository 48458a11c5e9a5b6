// Recipes with the same features are prepared once, as far as their steps agree.

import { groupedBy } from "../../core/lists.ts";
import type { Part } from "../../core/part.ts";
import type { Context } from "../../core/runtime.ts";
import { isRecipe, type Method } from "../../style/methods/method.ts";
import { type Group, keyOf, type Recipe } from "../../style/methods/recipe.ts";
import { stepNamed } from "../learners/steps/steps.ts";
import type { PreparedWork } from "../recipes/fitting.ts";

export interface RecipeFamily {
  /** Their features, and the steps that all of them start with. */
  readonly common: Required<Omit<Group, "learner">>;
  readonly recipes: readonly Recipe[];
}

export function recipeFamilies(methods: readonly Method[]): RecipeFamily[] {
  const all = methods.filter(isRecipe);
  return [...groupedBy(all, ({ features }) => JSON.stringify(features)).values()].map((recipes) => {
    const { name, features, steps = [] } = recipes[0]!;
    const parting = steps.findIndex((step, at) =>
      recipes.some((other) => !other.steps?.[at] || keyOf(other.steps[at]) !== keyOf(step)),
    );
    return { common: { name, features, steps: parting < 0 ? steps : steps.slice(0, parting) }, recipes };
  });
}

export function ownSteps({ common }: RecipeFamily, { steps = [] }: Recipe): Part[] {
  return steps.slice(common.steps.length);
}

export async function withSteps(
  prepared: PreparedWork,
  steps: readonly Part[],
  seed: number,
  context: Context,
): Promise<PreparedWork> {
  const { labels, classCount } = prepared;
  let { matrix, preparation } = prepared;
  for (const { name, settings } of steps) {
    const state = await stepNamed(name).fit({ matrix, labels, classCount }, settings, seed, context);
    matrix = stepNamed(name).apply(state, matrix);
    preparation = { ...preparation, steps: [...preparation.steps, { name, state }] };
  }
  return { ...prepared, matrix, preparation };
}
