import type { Context } from "../../core/runtime.ts";
import { embedTask, type MatcherState } from "../../research/learners/networks/matcher/gallery.ts";
import { matcher } from "../../research/learners/networks/matcher/matcher.ts";
import { matrixOf } from "../recipes/preparation.ts";
import { type FittedRecipe, votersOf } from "../recipes/scoring.ts";
import type { Readings } from "../views/extraction.ts";
import type { Classifier } from "./classifier.ts";

/** Missing unless a matcher alone gives the classifier's answer. */
export function matcherOf({ recipe }: Pick<Classifier, "recipe">): MatcherState | undefined {
  const isAlone = recipe?.estimator.name === matcher.name && votersOf(recipe.preparation).length === 0;
  return isAlone ? (recipe.estimator.state as MatcherState) : undefined;
}

/** Where a matcher's base network places documents. */
export async function embedAll(
  recipe: FittedRecipe,
  documents: readonly Readings[],
  { runner }: Context,
): Promise<Float32Array[]> {
  if (documents.length === 0) return [];
  const { weights } = matcherOf({ recipe })!;
  return runner.run(embedTask, { weights, matrix: matrixOf(recipe.preparation, documents) });
}
