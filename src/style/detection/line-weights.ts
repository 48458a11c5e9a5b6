import type { KeyIndex } from "../../core/key-index.ts";
import type { Matrix } from "../../core/matrix.ts";
import type { ParsedSource } from "../../syntax/source.ts";
import { listedLines } from "../explanation/line-weights.ts";
import type { Separator } from "../learners/linear/separator.ts";
import type { FeatureFamily } from "../views/family.ts";

/**
 * Divides a text's score, less the intercept, among its lines. `row` is the text's own. A feature's part is shared
 * by its occurrences, and by their characters; what falls on a blank line goes to the line before.
 */
export function weighLines(
  source: ParsedSource,
  families: readonly FeatureFamily[],
  { views, linear }: Separator,
  indexes: readonly KeyIndex[],
  row: Matrix,
): Float64Array {
  const cells = new Map<number, { part: number; occurrences: number }>();
  for (let at = 0; at < row.starts[1]!; at++)
    cells.set(row.indices[at]!, {
      part: row.values[at]! * linear.weights[row.indices[at]!]!,
      occurrences: 0,
    });
  // How the weight of a character differs from that of the one before.
  const steps = new Float64Array(source.text.length + 1);
  let offset = 0;
  for (const [view, family] of families.entries()) {
    const cellOf = (key: number): ReturnType<typeof cells.get> => {
      const column = indexes[view]!.find(key);
      return column < 0 ? undefined : cells.get(offset + column);
    };
    family.extract(source, {
      add(key): void {
        const cell = cellOf(key);
        if (cell) cell.occurrences++;
      },
    });
    family.extract(source, {
      add(key, start, end): void {
        const cell = cellOf(key);
        if (!cell) return;
        const each = cell.part / cell.occurrences / (end - start);
        steps[start]! += each;
        steps[end]! -= each;
      },
    });
    offset += views[view]!.keys.length;
  }
  const lines = listedLines(source.text);
  const totals = new Float64Array(lines.length);
  let [at, weight, owner] = [0, 0, 0];
  for (const [line, text] of lines.entries()) {
    if (/\S/.test(text)) owner = line;
    for (const end = at + text.length + 1; at < end; at++) {
      weight += steps[at]!;
      totals[owner]! += weight;
    }
  }
  return totals;
}
