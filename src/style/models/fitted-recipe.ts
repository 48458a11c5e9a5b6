// What a model keeps of a recipe. The code that fits and applies it comes from the catalogue.

import type { Part } from "../../core/part.ts";
import type { Stored } from "../../core/stored.ts";
import { MATCHER } from "../methods/recipe.ts";

export type FittedPart = { readonly name: string; readonly state: Stored };

/** `reading` is its position among a document's readings. */
export type FittedSet = FittedPart & { readonly reading: number };

/** All that was learned on the way from readings to a matrix. */
export type Preparation = {
  readonly name: string;
  readonly features: readonly (FittedSet | Preparation)[];
  readonly steps: readonly FittedPart[];
  /** The learner of a group that has a vote. */
  readonly voter?: FittedPart;
};

export type FittedRecipe = {
  readonly sets: readonly Part[];
  readonly preparation: Preparation;
  readonly estimator: FittedPart;
};

/** The preparation, and the groups inside it, that have a learner. */
export function votersOf(preparation: Preparation): Preparation[] {
  const inner = preparation.features.flatMap((member) => ("features" in member ? votersOf(member) : []));
  return preparation.voter ? [preparation, ...inner] : inner;
}

/** Whether a matcher alone gives the answer. */
export function isMatcher({ estimator, preparation }: FittedRecipe): boolean {
  return estimator.name === MATCHER && votersOf(preparation).length === 0;
}
