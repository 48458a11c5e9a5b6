import { mix } from "../../core/hash.ts";
import type { FeatureSink } from "./family.ts";

/** A run of symbols, each with the stretch of text that it stands for. */
export interface Symbols {
  readonly count: number;
  readonly values: ArrayLike<number>;
  readonly starts: ArrayLike<number>;
  readonly ends: ArrayLike<number>;
}

/** Adds every run of 1 to `longest` symbols. The `salt` keeps kinds of symbol apart within a family. */
export function addNgrams(symbols: Symbols, longest: number, salt: number, sink: FeatureSink): void {
  const { count, values, starts, ends } = symbols;
  for (let first = 0; first < count; first++) {
    const stop = Math.min(count, first + longest);
    let key = salt;
    for (let last = first; last < stop; last++) {
      key = mix(key, values[last]!);
      sink.add(key, starts[first]!, ends[last]!);
    }
  }
}
