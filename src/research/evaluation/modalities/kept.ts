import { mean } from "../../../core/lists.ts";
import type { Classifier } from "../../../style/models/classifier.ts";
import { baseOf } from "../../../style/models/classifier.ts";
import { columnsOf } from "../../recipes/preparation.ts";
import type { KeptColumns } from "./schema.ts";

/** Returns undefined unless the classifier has a group of prose or of code columns. */
export function keptBy(classifier: Classifier): KeptColumns | undefined {
  const base = baseOf(classifier);
  const recipe = base.kind === "recipe" ? base.recipe : undefined;
  if (!recipe?.preparation.features.some(({ name }) => name === "prose" || name === "code")) return undefined;
  const columns = columnsOf(recipe.preparation);
  const of = (part: keyof KeptColumns): number =>
    columns.filter(({ name }) => name.startsWith(`${part}.`)).length;
  return { prose: of("prose"), code: of("code") };
}

export function meanKept(folds: readonly { readonly kept?: KeptColumns }[]): KeptColumns | undefined {
  const all = folds.flatMap(({ kept }) => kept ?? []);
  if (all.length === 0) return undefined;
  return { prose: mean(all.map(({ prose }) => prose)), code: mean(all.map(({ code }) => code)) };
}
