import type { Classes } from "../../core/dataset.ts";
import type { Context } from "../../core/runtime.ts";
import { featureSetsOf, type Group, type Recipe } from "../../style/methods/recipe.ts";
import type { FittedRecipe } from "../../style/models/fitted-recipe.ts";
import { type KnownWork, toExamples } from "../../style/models/known-work.ts";
import { estimatorNamed } from "../learners/estimators.ts";
import { type Prepared, prepare } from "./preparation.ts";

/** Training work as a matrix, which several learners can share. Disguised copies follow the works. */
export interface PreparedWork extends Prepared, Classes {
  readonly authors: readonly string[];
}

export async function prepareWork(
  group: Group,
  works: readonly KnownWork[],
  seed: number,
  context: Context,
): Promise<PreparedWork> {
  const { authors, classCount, labels, variants = [] } = toExamples(works);
  const classes = { classCount, labels: Int32Array.from([...labels, ...variants.map(({ label }) => label)]) };
  const readings = [...works, ...works.flatMap(({ disguised = [] }) => disguised)].map(
    (each) => each.readings,
  );
  return { ...classes, authors, ...(await prepare(group, readings, classes, seed, context)) };
}

export async function fitPrepared(
  recipe: Recipe,
  { preparation, matrix, labels, classCount }: PreparedWork,
  seed: number,
  context: Context,
): Promise<FittedRecipe> {
  const { name, settings } = recipe.learner;
  const state = await estimatorNamed(name).fit({ matrix, labels, classCount }, settings, seed, context);
  return { sets: featureSetsOf(recipe), preparation, estimator: { name, state } };
}

export async function fitRecipe(
  recipe: Recipe,
  works: readonly KnownWork[],
  seed: number,
  context: Context,
): Promise<FittedRecipe> {
  return fitPrepared(recipe, await prepareWork(recipe, works, seed, context), seed, context);
}
