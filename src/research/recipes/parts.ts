import { configure, type Part, type Settings } from "../../core/part.ts";
import { featureSetNamed } from "../feature-sets/sets.ts";
import { estimatorNamed } from "../learners/estimators.ts";
import { stepNamed } from "../learners/steps/steps.ts";

// The parts of a recipe, by the names that `ductus methods` lists. Each checks its settings at once.

export function featureSet(name: string, settings?: Settings): Part {
  return configure(featureSetNamed(name), settings);
}

export function step(name: string, settings?: Settings): Part {
  return configure(stepNamed(name), settings);
}

export function learner(name: string, settings?: Settings): Part {
  return configure(estimatorNamed(name), settings);
}
