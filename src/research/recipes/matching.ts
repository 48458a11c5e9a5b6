// These take only a recipe whose learner is the matcher.

import type { Context } from "../../core/runtime.ts";
import type { GalleryEdit } from "../../style/embedding/gallery.ts";
import type { MatcherEngine } from "../../style/methods/catalogue.ts";
import type { FittedRecipe } from "../../style/models/fitted-recipe.ts";
import type { Readings } from "../../style/views/sample.ts";
import {
  editMatcher,
  embedTask,
  type MatcherState,
  searchMatcher,
} from "../learners/networks/matcher/gallery.ts";
import { embedRows, openSiamese } from "../learners/networks/matcher/siamese-network.ts";
import { matrixOf } from "./preparation.ts";

export function matcherOf({ estimator }: FittedRecipe): MatcherState {
  return estimator.state as MatcherState;
}

/** Where the matcher's base network places documents. */
export async function embedAll(
  recipe: FittedRecipe,
  documents: readonly Readings[],
  { runner }: Context,
): Promise<Float32Array[]> {
  if (documents.length === 0) return [];
  const { weights } = matcherOf(recipe);
  return runner.run(embedTask, { weights, matrix: matrixOf(recipe.preparation, documents) });
}

export function editMatcherRecipe(recipe: FittedRecipe, edit: GalleryEdit): FittedRecipe {
  return { ...recipe, estimator: { ...recipe.estimator, state: editMatcher(matcherOf(recipe), ...edit) } };
}

export const placeByMatcher: MatcherEngine["place"] = async (recipe, documents, host) => {
  const state = matcherOf(recipe);
  const siamese = await openSiamese(state.weights, matrixOf(recipe.preparation, documents), host);
  const vectors = embedRows(siamese);
  return searchMatcher(siamese, state, vectors).map(({ byClass }, index) => ({
    vector: vectors[index]!,
    scores: byClass,
    network: state.weights,
  }));
};
