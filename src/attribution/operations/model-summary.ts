import { distinctSorted } from "../../core/lists.ts";
import type { Model } from "../../style/models/model.ts";
import type { Supplement } from "../../style/models/supplement.ts";
import type { ModelSummary } from "./results.ts";

function inBrief(calibration: Model["calibration"]): ModelSummary["calibration"] {
  return calibration.calibrated
    ? { calibrated: true, strangerRate: calibration.strangerRate, measured: calibration.measured }
    : { calibrated: false, reason: calibration.reason };
}

function supplementInBrief({
  source,
  addition,
  calibration,
}: Supplement): Pick<ModelSummary, "dynamic" | "encoder"> {
  const common = {
    weight: addition.kind === "voter" ? addition.voter.weight : undefined,
    calibration: inBrief(calibration),
  };
  return source.kind === "runs"
    ? { dynamic: { environments: [...source.environments], ...common } }
    : { encoder: { ...source.encoder, ...common } };
}

export function summarise({
  method,
  seed,
  hardened,
  authors,
  files,
  calibration,
  supplement,
}: Model): ModelSummary {
  return {
    method,
    seed,
    hardened,
    authors: authors.length,
    documents: files.ids.length,
    languages: distinctSorted(files.languages),
    calibration: inBrief(calibration),
    ...(supplement && supplementInBrief(supplement)),
  };
}
