import type { Measures, Metrics } from "../metrics/measure.ts";
import type { Advice } from "./schema.ts";

/** All that advice needs to know of one file. */
export interface Examination {
  readonly measures: Metrics;
  /** With those of each function. Only of a file that is advised, as references are many. */
  readonly inFull?: Measures;
  readonly functions: number;
  /** With directives, imports and declarations. Unlike lines, no layout changes their number. */
  readonly statements: number;
  /** Lines of comment that are not code. */
  readonly explanation: number;
  /** The same for files that differ only in spacing and comments. */
  readonly fingerprint: number;
  /** It says itself that it is not written yet. */
  readonly isPlaceholder: boolean;
  /** It does more than read and print. */
  readonly computes: boolean;
  /** Where the parser first failed. */
  readonly errorLine?: number;
  readonly advice: readonly Advice[];
}

export interface Solution extends Examination {
  readonly id: string;
  readonly language: string;
  readonly task?: string;
  /** Whether it passed its tests, where its record says. */
  readonly isCorrect?: boolean;
  /** More columns for the recommender: a pretrained encoder's vector. */
  readonly extra?: Float32Array | readonly number[];
}
