import { isRecipe, type Method } from "../../../style/models/method.ts";
import { type Recipe, votersIn } from "../../../style/recipes/recipe.ts";
import { matcher } from "../../learners/networks/matcher/matcher.ts";

/** Whether a matcher alone gives the method's answer. */
export function isMatching(method: Method): method is Recipe {
  return isRecipe(method) && method.learner.name === matcher.name && votersIn(method).length === 0;
}

export const NO_MATCHER: string = "no contender has the learner matcher; try --method siamese";
