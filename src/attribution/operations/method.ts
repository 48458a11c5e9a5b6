import { readFile } from "node:fs/promises";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../platform/intake/text.ts";
import { describeFailure } from "../../platform/store/failure.ts";
import { checkedRecipe } from "../../style/methods/checked-recipe.ts";
import { chooseMethod, type MethodChoice } from "../../style/methods/choice.ts";
import type { Method } from "../../style/models/method.ts";
import type { Recipe } from "../../style/recipes/recipe.ts";

async function readRecipe(path: string): Promise<Recipe> {
  const wayOut = "Give a recipe as JSON, or the name of a method.";
  try {
    return checkedRecipe(JSON.parse(decodeText(await readFile(path))));
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new InputError([`${path} is not JSON (${error.message}).`, wayOut]);
    throw describeFailure(error, `Cannot read the recipe ${path}`, wayOut);
  }
}

/** `method` may also be the path of a recipe, ending in `.json`. */
export async function resolveMethod(choice: MethodChoice): Promise<Method> {
  const { method } = choice;
  if (typeof method === "object") return chooseMethod({ ...choice, method: checkedRecipe(method) });
  return chooseMethod({
    ...choice,
    method: method && /\.json$/i.test(method) ? await readRecipe(method) : method,
  });
}
