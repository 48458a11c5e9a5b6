import type { AuthoredDocument } from "../../core/document.ts";
import { isRecipe, type Method } from "../models/method.ts";
import { detectorFor } from "./detection.ts";
import { ductus } from "./ductus.ts";
import { type Modality, withProse } from "./with-prose.ts";

/** The default method follows the kind of corpus: what its documents hold, and whether its authors are people. */
export function suitedTo(
  method: Method,
  documents: readonly AuthoredDocument[],
  modality?: Modality,
): Method {
  if (isRecipe(method)) return method;
  return (method === ductus && detectorFor(documents)) || withProse(method, documents, modality);
}
