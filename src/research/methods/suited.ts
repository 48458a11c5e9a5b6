import type { AuthoredDocument } from "../../core/document.ts";
import { ductus } from "../../style/methods/ductus.ts";
import { isRecipe, type Method } from "../../style/methods/method.ts";
import type { Modality } from "../../style/methods/modality.ts";
import { withProse } from "../../style/methods/with-prose.ts";
import { detectorFor } from "./detectors.ts";

/** The default method follows the kind of corpus: what its documents hold, and whether its authors are people. */
export function suitedTo(
  method: Method,
  documents: readonly AuthoredDocument[],
  modality?: Modality,
): Method {
  if (isRecipe(method)) return method;
  return (method === ductus && detectorFor(documents)) || withProse(method, documents, modality);
}
