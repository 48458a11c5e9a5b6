// What the comparison with samples sees of a file. Layout is left out: models' code looks formatted, so layout would
// point at tidy writers and at anyone who starts a formatter.

import { KeyIndex } from "../../../core/key-index.ts";
import { characters } from "../../../style/views/characters.ts";
import { featuresOf } from "../../../style/views/family.ts";
import { shape } from "../../../style/views/shape.ts";
import { findLanguage } from "../../../syntax/languages.ts";
import { tokenisedCode } from "../../../syntax/source.ts";

/** A vector of length 1, by the columns in which it is not zero. */
export interface SparseVector {
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

export class Vectoriser {
  private readonly columns = new KeyIndex(1 << 16);
  private readonly language: string;
  width: number = 0;

  constructor(language: string) {
    this.language = language;
  }

  vectorOf(source: string): SparseVector {
    const text = source.replace(/\s*([^\w\s])\s*/g, "$1").replace(/\s+/g, " ");
    const views = featuresOf([characters, shape], tokenisedCode(text, findLanguage(this.language)));
    const columns = Int32Array.from(views.flatMap((keys) => [...keys].map((key) => this.columns.add(key))));
    for (const column of columns) this.width = Math.max(this.width, column + 1);
    const values = views.flatMap((keys) => [...keys].map(() => 1 / Math.sqrt(keys.length * views.length)));
    return { columns, values: Float32Array.from(values) };
  }
}

/** For each of `rows`, its product with each of `others`. */
export function products(
  rows: readonly SparseVector[],
  others: readonly SparseVector[],
  width: number,
): Float64Array[] {
  const dense = new Float32Array(width);
  return rows.map((row) => {
    for (const [at, column] of row.columns.entries()) dense[column] = row.values[at]!;
    const result = Float64Array.from(others, ({ columns, values }) => {
      let total = 0;
      for (let at = 0; at < columns.length; at++) total += dense[columns[at]!]! * values[at]!;
      return total;
    });
    for (const column of row.columns) dense[column] = 0;
    return result;
  });
}
