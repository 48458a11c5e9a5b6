import type { Column, Dataset } from "../../../core/dataset.ts";
import type { Matrix } from "../../../core/matrix.ts";
import type { Definition, Settings } from "../../../core/part.ts";
import type { Context } from "../../../core/runtime.ts";
import type { Stored } from "../../../core/stored.ts";

/** Turns one matrix into another with the same rows: scaling, selection or reduction. */
export interface Step<S extends Settings = Settings, State extends Stored = Stored> extends Definition<S> {
  /** Sees training rows alone. Long work goes to the runner. */
  fit(data: Dataset, settings: S, seed: number, context: Context): Promise<State>;
  /** No row's result depends on the others. */
  apply(state: State, matrix: Matrix): Matrix;
  columns(state: State, before: readonly Column[]): Column[];
}
