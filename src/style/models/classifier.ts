import type { Stored } from "../../core/stored.ts";
import type { FittedRecipe } from "../recipes/scoring.ts";
import type { Needs } from "../views/extraction.ts";
import { DYNAMIC, type RunVoter } from "./runs/voter.ts";

/** A fitted learner, with all that it takes to score a text. */
export type Classifier = {
  readonly families: readonly string[];
  readonly learner: string;
  /** Of a learner that takes views. */
  readonly state?: Stored;
  /** In place of families and a state. */
  readonly recipe?: FittedRecipe;
  readonly runVoter?: RunVoter;
};

export function neededBy({ families, recipe, runVoter }: Classifier): Needs {
  return { families, sets: runVoter ? [...(recipe?.sets ?? []), runVoter.set ?? DYNAMIC] : recipe?.sets };
}
