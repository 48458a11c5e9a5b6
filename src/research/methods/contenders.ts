import type { AuthoredDocument } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { ductus } from "../../style/methods/ductus.ts";
import type { Method, MethodChoice } from "../../style/methods/method.ts";
import type { Modality } from "../../style/methods/modality.ts";
import { MODALITIES, modalityNamed } from "../../style/methods/modality.ts";
import type { Recipe } from "../../style/methods/recipe.ts";
import type { Side } from "../evaluation/modalities/schema.ts";
import { chooseMethod } from "./choice.ts";
import { fusionNamed, isMultimodal, partsPresent, requirePart, withModality } from "./modalities.ts";
import { suitedTo } from "./suited.ts";
import { withDynamic, withEncoder } from "./supplements.ts";

export interface ContenderOptions extends Omit<MethodChoice, "method" | "learner" | "modality" | "fusion"> {
  /** One, or several to compare. `ductus` unless set. */
  readonly method?: string | Recipe | readonly (string | Recipe)[];
  /** One or several, each in place of every method's own. */
  readonly learner?: string | readonly string[];
  /** Any of `fused`, `prose` and `code`. Unless set, `multimodal` gets all three on a corpus with both parts. */
  readonly modality?: string | readonly string[];
  /** Any of `early`, `late` and `hybrid`. */
  readonly fusion?: string | readonly string[];
  /** Give the default method all three modalities too, unless `modality` is set. */
  readonly everyModality?: boolean;
  /** Enter each with its dynamic features first, and then without. */
  readonly run?: boolean;
  /** Enter each with this encoder's features first, and then without. */
  readonly encoder?: string;
}

export interface ChosenMethod {
  readonly method: Method;
  /** Set for a method that reads prose and code apart. */
  readonly side?: Side;
}

function oneOrMore<T>(given: readonly T[]): readonly (T | undefined)[] {
  return given.length === 0 ? [undefined] : given;
}

/** One that is named twice runs once, and no two have the same name. */
function distinct(entries: readonly ChosenMethod[]): ChosenMethod[] {
  const keys = entries.map(({ method }) => JSON.stringify(method));
  return entries
    .filter((_, index) => keys.indexOf(keys[index]!) === index)
    .map((entry, index, all) => {
      const { name } = entry.method;
      const namesakes = all.slice(0, index).filter(({ method }) => method.name === name).length;
      return namesakes === 0
        ? entry
        : { ...entry, method: { ...entry.method, name: `${name} #${namesakes + 1}` } };
    });
}

/**
 * Every method with every learner, modality and fusion. The names are checked at once, and the rest waits for
 * the corpus. A recipe must have been checked.
 */
export function chooseContenders(
  options: ContenderOptions,
): (documents: readonly AuthoredDocument[]) => ChosenMethod[] {
  const { method = [], learner = [], modality = [], fusion = [], features, sideAttributes } = options;
  const asked = [modality].flat().map(modalityNamed);
  const fusions = oneOrMore([fusion].flat().map(fusionNamed));
  if (fusions[0] && asked.length > 0 && !asked.includes("fused"))
    throw new InputError("--fusion is about the modality fused.\nAdd that to --modality, or drop --fusion.");
  const wholes: Method[] = [];
  for (const each of oneOrMore([method].flat())) {
    for (const other of oneOrMore([learner].flat()))
      wholes.push(chooseMethod({ method: each, learner: other, features, sideAttributes }));
  }
  const variants = (whole: Method, unasked: readonly Modality[]): Required<ChosenMethod>[] =>
    (asked.length > 0 ? asked : unasked).flatMap((modality) =>
      (modality === "fused" ? fusions : [undefined]).map((fusion) => ({
        // What the default method becomes depends on the corpus.
        method: whole === ductus && !fusion ? whole : withModality(whole, modality, fusion),
        side: { of: whole.name, modality, fusion },
      })),
    );
  for (const whole of wholes) variants(whole, ["fused"]);

  return (documents) => {
    const has = partsPresent(documents);
    for (const part of asked) requirePart(part, has);
    const entries = wholes.flatMap((whole): ChosenMethod[] => {
      const differs = (part: Modality): boolean =>
        suitedTo(whole, documents, part).name !== suitedTo(whole, documents).name;
      if (whole === ductus && asked.includes("prose") && !differs("prose")) {
        throw new InputError(
          "On this corpus the default method reads each document whole.\nUse --method multimodal, or drop --modality.",
        );
      }
      const hasSides = has.prose && has.code && (whole === ductus ? differs("code") : isMultimodal(whole));
      const showsAll = hasSides && (whole !== ductus || options.everyModality);
      return variants(whole, showsAll ? MODALITIES : ["fused"]).map(({ method, side }) => ({
        method: suitedTo(method, documents, side.modality),
        side: hasSides ? side : undefined,
      }));
    });
    const dynamic = entries.filter(({ side }) => options.run && side?.modality !== "prose");
    const encoded = entries.filter(
      ({ side }) => options.encoder !== undefined && (side?.modality ?? "fused") === "fused",
    );
    return distinct([
      ...encoded.map(({ method }) => ({ method: withEncoder(method) })),
      ...dynamic.map(({ method }) => ({ method: withDynamic(method) })),
      ...entries,
    ]);
  };
}
