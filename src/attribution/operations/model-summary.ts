import { distinctSorted } from "../../core/lists.ts";
import type { Model } from "../../style/models/model.ts";
import type { ModelSummary } from "./results.ts";

function inBrief(calibration: Model["calibration"]): ModelSummary["calibration"] {
  return calibration.calibrated
    ? { calibrated: true, strangerRate: calibration.strangerRate, measured: calibration.measured }
    : { calibrated: false, reason: calibration.reason };
}

export function summarise({
  method,
  seed,
  hardened,
  authors,
  files,
  calibration,
  runs,
  encoded,
}: Model): ModelSummary {
  return {
    method,
    seed,
    hardened,
    authors: authors.length,
    documents: files.ids.length,
    languages: distinctSorted(files.languages),
    calibration: inBrief(calibration),
    ...(runs && {
      dynamic: {
        environments: [...runs.environments],
        weight: runs.changes.runVoter?.weight,
        calibration: inBrief(runs.calibration),
      },
    }),
    ...(encoded && {
      encoder: {
        ...encoded.encoder,
        weight: encoded.changes.runVoter?.weight,
        calibration: inBrief(encoded.calibration),
      },
    }),
  };
}
