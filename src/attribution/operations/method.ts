import { readFile } from "node:fs/promises";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../platform/intake/text.ts";
import { describeFailure } from "../../platform/store/failure.ts";
import { openCatalogue } from "../../style/methods/catalogue.ts";
import { ductus } from "../../style/methods/ductus.ts";
import type { Method, MethodChoice } from "../../style/methods/method.ts";
import type { Recipe } from "../../style/methods/recipe.ts";

async function readRecipe(path: string): Promise<Recipe> {
  const wayOut = "Give a recipe as JSON, or the name of a method.";
  try {
    const { methods } = await openCatalogue();
    return methods.checkRecipe(JSON.parse(decodeText(await readFile(path))));
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new InputError([`${path} is not JSON (${error.message}).`, wayOut]);
    throw describeFailure(error, `Cannot read the recipe ${path}`, wayOut);
  }
}

/** A method's name, or a checked recipe. `method` may also be the path of a recipe, ending in `.json`. */
export async function readMethod(method: string | Recipe = ductus.name): Promise<string | Recipe> {
  if (typeof method === "object") return (await openCatalogue()).methods.checkRecipe(method);
  return /\.json$/i.test(method) ? readRecipe(method) : method;
}

export async function resolveMethod(choice: MethodChoice): Promise<Method> {
  const { methods } = await openCatalogue();
  return methods.choose({ ...choice, method: await readMethod(choice.method) });
}
