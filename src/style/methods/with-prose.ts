import type { AuthoredDocument } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { hasProse } from "../../syntax/portions.ts";
import { fusedEmbedding } from "../embedding/fusion/fused-embedding.ts";
import { codeFamilies, proseFamilies } from "../views/prose/families.ts";
import { ductus } from "./ductus.ts";
import type { ViewMethod } from "./method.ts";
import type { Modality } from "./modality.ts";

/** A README here and there does not make a corpus one of prose. */
const LEAST_SHARE = 0.25;

const VIEWS = {
  prose: proseFamilies,
  code: codeFamilies,
  fused: [...proseFamilies, ...codeFamilies],
} as const;

/** What the default method becomes on a corpus with prose. A choice of views is left as it was made. */
export function withProse(
  method: ViewMethod,
  documents: readonly AuthoredDocument[],
  modality: Modality = "fused",
): ViewMethod {
  if (method !== ductus) return method;
  const share = documents.filter(hasProse).length / Math.max(1, documents.length);
  if (modality === "prose" && share === 0)
    throw new InputError(
      "No document has any prose.\nGive Markdown, HTML, notebooks or reports, or judge the code.",
    );
  if (modality !== "prose" && share < LEAST_SHARE) return method;
  const views = VIEWS[modality];
  return {
    name: modality === "fused" ? method.name : `${method.name} (${modality})`,
    views,
    learner: fusedEmbedding(modality === "code" ? 0 : proseFamilies.length),
  };
}
