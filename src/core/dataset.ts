import type { Matrix } from "./matrix.ts";

/** What a column holds. Its name is unique among those of one feature set. */
export type Column = {
  readonly name: string;
  /** Charts colour a column by its category, such as "metrics" or "non-ascii". */
  readonly category: string;
};

/** Every class from 0 to `classCount - 1` occurs in `labels`, and there are at least two. */
export type Classes = { readonly labels: Int32Array; readonly classCount: number };

export type Dataset = Classes & { readonly matrix: Matrix };
