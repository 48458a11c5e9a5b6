export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function pick<T>(items: ArrayLike<T>, indices: readonly number[]): T[] {
  return indices.map((index) => items[index]!);
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The mean over nothing is 0. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** The indices of each distinct value, in order of first appearance. */
export function indicesByValue<T>(values: ArrayLike<T>): Map<T, number[]> {
  const groups = new Map<T, number[]>();
  for (let index = 0; index < values.length; index++) {
    const group = groups.get(values[index]!);
    if (group) group.push(index);
    else groups.set(values[index]!, [index]);
  }
  return groups;
}

/** `[start, end)` pairs that cover `count` items, at most `size` at a time. */
export function spans(count: number, size: number): [start: number, end: number][] {
  return range(Math.ceil(count / size)).map((index) => [index * size, Math.min(count, (index + 1) * size)]);
}

/** In code-unit order, which is the same in every locale. */
export function distinctSorted(values: Iterable<string>): string[] {
  return [...new Set(values)].sort();
}

/** The items that share each key, in order of first appearance. */
export function groupedBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The index of the first item that fails `isBefore`, by binary search. All that pass must come first. */
export function partitionPoint<T>(items: readonly T[], isBefore: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of the sorted values are at most `value`. */
export function countUpTo(sorted: readonly number[], value: number): number {
  return partitionPoint(sorted, (each) => each <= value);
}

/** How often each value occurs, in order of first appearance. */
export function countsOf<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Compares in code-unit order, which is the same in every locale. */
export function compareText(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}
