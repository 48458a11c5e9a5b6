import type { SetCell } from "../../core/matrix.ts";
import { dot } from "../../core/vectors.ts";

/** The smoothed IDF of scikit-learn. */
export function smoothIdf(files: number, filesWithTerm: number): number {
  return Math.log((1 + files) / (1 + filesWithTerm)) + 1;
}

/** Bayrami's IDF. A term that is in every file counts for nothing, and so does one that is in none. */
export function plainIdf(files: number, filesWithTerm: number): number {
  return filesWithTerm === 0 ? 0 : Math.log10(files / filesWithTerm);
}

export function sublinear(count: number): number {
  return 1 + Math.log(count);
}

/** Sets the cells, scaled to a vector of length one. */
export function setNormalised(columns: readonly number[], values: readonly number[], set: SetCell): void {
  const length = Math.sqrt(dot(values, values)) || 1;
  for (let at = 0; at < columns.length; at++) set(columns[at]!, values[at]! / length);
}
