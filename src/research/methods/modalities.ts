import { InputError } from "../../core/errors.ts";
import { named } from "../../core/named.ts";
import { isRecipe, type Method } from "../../style/methods/method.ts";
import type { Modality } from "../../style/methods/modality.ts";
import { isGroup, type Recipe } from "../../style/methods/recipe.ts";
import { hasProse, portionsOf, type SourceText } from "../../syntax/portions.ts";
import { learner } from "../recipes/parts.ts";

const FUSIONS = ["early", "late", "hybrid"] as const;
export type FusionName = (typeof FUSIONS)[number];

export function fusionNamed(name: string = "early"): FusionName {
  return named(
    "fusion",
    FUSIONS.map((each) => ({ name: each })),
    name,
  ).name;
}

/** Whether it has a group named `prose` and one named `code`, as `multimodal` has. */
export function isMultimodal(method: Method): boolean {
  const groups = isRecipe(method) ? method.features.filter(isGroup).map(({ name }) => name) : [];
  return groups.includes("prose") && groups.includes("code");
}

/** The recipe's own steps select among both parts' columns, so one part alone has no use for them. */
function alone(recipe: Recipe, modality: Modality): Recipe {
  const features = recipe.features.filter(({ name }) => name !== (modality === "prose" ? "code" : "prose"));
  return { ...recipe, name: `${recipe.name} (${modality})`, features, steps: [] };
}

function withVotes(recipe: Recipe, fusion: FusionName): Recipe {
  const voting = {
    ...recipe,
    name: `${recipe.name} (${fusion})`,
    features: recipe.features.map((member) => ({
      ...(isGroup(member) ? member : { name: member.name, features: [member] }),
      learner: recipe.learner,
    })),
  };
  return fusion === "hybrid" ? voting : { ...voting, steps: [], learner: learner("late-fusion") };
}

export function withModality(method: Method, modality: Modality, fusion: FusionName | undefined): Method {
  if (fusion && modality !== "fused")
    throw new InputError(`With --modality ${modality} there is nothing to fuse.\nDrop --fusion.`);
  if (isRecipe(method) && isMultimodal(method)) {
    if (modality !== "fused") return alone(method, modality);
    return fusion === undefined || fusion === "early" ? method : withVotes(method, fusion);
  }
  if (!fusion && modality === "fused") return method;
  throw new InputError([
    `${method.name} has no groups of prose and code columns.`,
    `Use --method multimodal with all its features, or drop ${fusion ? "--fusion" : "--modality"}.`,
  ]);
}

export type PartsPresent = Readonly<Record<Exclude<Modality, "fused">, boolean>>;

/** Which parts any of the documents has. */
export function partsPresent(documents: readonly SourceText[]): PartsPresent {
  return {
    prose: documents.some(hasProse),
    code: documents.some((document) => /\S/.test(portionsOf(document).code.text)),
  };
}

export function requirePart(modality: Modality, has: PartsPresent): void {
  if (modality === "fused" || has[modality]) return;
  throw new InputError(
    `--modality ${modality}: no document has any ${modality}.\nDrop it, or give documents that have both parts.`,
  );
}
