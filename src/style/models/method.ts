import type { Part } from "../../core/part.ts";
import type { Learner } from "../learners/learner.ts";
import { featureSetsOf, type Recipe } from "../recipes/recipe.ts";
import type { Needs } from "../views/extraction.ts";
import type { FeatureFamily } from "../views/family.ts";
import { DYNAMIC } from "./runs/voter.ts";

/** A method whose learner takes views: sets of hashed features. */
export interface ViewMethod {
  readonly name: string;
  readonly views: readonly FeatureFamily[];
  readonly learner: Learner;
}

/** How a model is made. */
export type Method = (ViewMethod | Recipe) & {
  /** The weight of a vote from how the programs ran, where there is one. */
  readonly runVote?: "learned" | number;
  /** The feature set that has this vote instead. */
  readonly voteOn?: Part;
};

export function isRecipe(method: Method): method is Recipe {
  return "features" in method;
}

/** What must be taken from each text. */
export function needsOf(method: Method): Needs {
  const own: Needs = isRecipe(method)
    ? { families: [], sets: featureSetsOf(method) }
    : { families: method.views.map((family) => family.name) };
  return method.runVote === undefined
    ? own
    : { ...own, sets: [...(own.sets ?? []), method.voteOn ?? DYNAMIC] };
}
