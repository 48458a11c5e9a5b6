import type { Column } from "../../core/dataset.ts";
import type { SetCell } from "../../core/matrix.ts";

export function columnsNamed(names: readonly string[], category: string): Column[] {
  return names.map((name) => ({ name, category }));
}

/** The transformer of a set that learns nothing, so that a reading is already a row. */
export function copyRow(row: ArrayLike<number>, set: SetCell): void {
  for (let column = 0; column < row.length; column++) set(column, row[column]!);
}
