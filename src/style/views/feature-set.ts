import type { Classes, Column } from "../../core/dataset.ts";
import type { SetCell } from "../../core/matrix.ts";
import type { Definition, Settings } from "../../core/part.ts";
import type { Stored } from "../../core/stored.ts";
import type { ParsedSource } from "../../syntax/source.ts";

/** Fills one row. `own` is the document's position among the training documents, if it is one of them. */
export type Transformer<Reading> = (reading: Reading, set: SetCell, own?: number) => void;

/** Named, numeric columns, as the published methods use. Every member runs on one thread. */
export interface FeatureSet<
  S extends Settings = Settings,
  Reading extends Stored = Stored,
  State extends Stored = Stored,
  Attachment = unknown,
> extends Definition<S> {
  /**
   * Learns nothing, so one reading serves every fold. It is kept for every file, so it should be small. It is
   * `null` if the document lacks the part that the set is about. `attachment` is the document's under this set's name.
   */
  read(
    source: ParsedSource,
    settings: S,
    attributes: Readonly<Record<string, string>>,
    attachment?: Attachment,
  ): Reading | Promise<Reading>;
  /** All that is learned, from training documents alone. It is saved in the model. */
  fit(readings: readonly Reading[], classes: Classes, settings: S): State;
  columns(state: State): Column[];
  transformer(state: State): Transformer<Reading>;
}
