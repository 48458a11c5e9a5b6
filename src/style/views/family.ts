import { KeyIndex } from "../../core/key-index.ts";
import type { ParsedSource } from "../../syntax/source.ts";

export interface FeatureSink {
  /** One occurrence of the feature with this signed 32-bit key, and the stretch of text that shows it. */
  add(key: number, start: number, end: number): void;
}

export type PortionName = "prose" | "code";

/** One way of looking at a file. It learns nothing, so its output can be shared between folds. */
export interface FeatureFamily {
  readonly name: string;
  /** Set if the family reads only one portion. Its offsets are then within that portion's text. */
  readonly portion?: PortionName;
  extract(source: ParsedSource, sink: FeatureSink): void;
}

/** One document's distinct keys in each of a method's families. What one family sees is called a view. */
export type Features = readonly Int32Array[];

const MOST_EXPECTED_KEYS = 1 << 16;
/** Extraction is synchronous, so one index serves every call on a thread. */
const distinct = new KeyIndex();

export function featuresOf(families: readonly FeatureFamily[], source: ParsedSource): Features {
  return families.map((family) => {
    distinct.clear(Math.min(2 * source.whole.length, MOST_EXPECTED_KEYS));
    family.extract(source, distinct);
    return distinct.keys.slice();
  });
}
