import type { Dataset } from "../../core/dataset.ts";
import type { Matrix } from "../../core/matrix.ts";
import type { Definition, Settings } from "../../core/part.ts";
import type { Context, Host } from "../../core/runtime.ts";
import type { Stored } from "../../core/stored.ts";
import type { Scores } from "./learner.ts";

/** A learner that works on a matrix. */
export interface Estimator<S extends Settings = Settings, State extends Stored = Stored>
  extends Definition<S> {
  /** What its columns must be like. A method that is given this learner gains the step that makes them so. */
  readonly needs?: "like-scales" | "no-negatives";
  /** Long work goes to the runner, not the calling thread. A seed fixes the state, on any number of threads. */
  fit(data: Dataset, settings: S, seed: number, context: Context): Promise<State>;
  /** For each row, the probability of each class. Runs on one thread. No row's result depends on the others. */
  predict(state: State, matrix: Matrix, host: Host): Promise<Float32Array[]>;
  /** For a learner that can find a row unlike every class. Probabilities would hide that, since they sum to 1. */
  score?(state: State, matrix: Matrix, host: Host): Promise<Scores[]>;
}
