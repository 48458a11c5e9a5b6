import type { Context, Host } from "../../../core/runtime.ts";
import { isRecipe, type Method } from "../../../style/methods/method.ts";
import { type Recipe, votersIn } from "../../../style/methods/recipe.ts";
import type { Side } from "../modalities/schema.ts";
import { narrowed } from "../needs.ts";
import { hardenedIf } from "../observe-trial.ts";
import type { TestOutcome } from "../outcomes.ts";
import type { Trial } from "../trials.ts";
import type { Analyses } from "./schema.ts";

/** The main run, which every analysis starts from. */
export interface MainRun {
  readonly contenders: readonly Method[];
  /** For each contender that reads prose and code apart, which it reads. */
  readonly sides?: readonly (Side | undefined)[];
  /** The trials of all repeats that have something to score. Their files were read for all the contenders. */
  readonly trials: readonly Trial[];
  /** The outcomes by contender, and then by trial. */
  readonly outcomes: readonly (readonly (readonly TestOutcome[])[])[];
  readonly harden?: boolean;
  readonly seed: number;
  /** The host of the calling thread. */
  readonly host: Host;
}

export type AnalysisResult = Omit<Analyses, "omitted">;

/** A question that takes more fitting. It may shrink a trial, but never moves a held-out file into training. */
export interface Analysis {
  readonly name: string;
  /** Its findings, or why it does not apply. */
  run(main: MainRun, context: Context): Promise<AnalysisResult | string>;
}

/** How many columns count as the most important. */
export const TOP: number = 15;

/**
 * The learner `highest` takes each column for one author's score, so no column can be ranked or dropped. The same
 * holds where groups vote on columns of their own.
 */
export function learnsFromColumns(method: Method): method is Recipe {
  return isRecipe(method) && method.learner.name !== "highest" && votersIn(method).length === 0;
}

export const NO_COLUMNS: string =
  "no contender learns from named columns; try --method metrics-ngrams or char-traits";

/** One of the main run's trials, as the main run would give it to this method alone. */
export function trialFor(method: Method, trial: Trial, main: MainRun, context: Context): Promise<Trial> {
  return hardenedIf(main.harden, [method], narrowed(trial, main.contenders, [method]), context);
}
