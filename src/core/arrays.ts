import { shared } from "./runtime.ts";
import type { StoredArray } from "./stored.ts";

/** Returns a table's rows at `kept`, followed by all of `added`. Each row has `width` cells. */
export function editRows<A extends StoredArray>(
  table: A,
  width: number,
  kept: readonly number[],
  added?: A,
): A {
  const edited: A = shared(table.constructor as never, kept.length * width + (added?.length ?? 0));
  // Kept rows come in long runs, each of which is one copy.
  for (let start = 0, end = 1; start < kept.length; end++) {
    if (kept[end] === kept[end - 1]! + 1) continue;
    edited.set(table.subarray(kept[start]! * width, (kept[end - 1]! + 1) * width), start * width);
    start = end;
  }
  if (added) edited.set(added, kept.length * width);
  return edited;
}
