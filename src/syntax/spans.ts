import { partitionPoint } from "../core/lists.ts";
import type { Span } from "./parser.ts";

/** The index of the first of the ordered spans that starts at or after `offset`. */
export function firstFrom(spans: readonly Pick<Span, "start">[], offset: number): number {
  return partitionPoint(spans, ({ start }) => start < offset);
}

/** Those of the ordered spans that start in `span`. */
export function startingIn<T extends Span>(spans: readonly T[], { start, end }: Span): T[] {
  return spans.slice(firstFrom(spans, start), firstFrom(spans, end));
}

/** How many of the ordered spans start in `span`. */
export function countIn(spans: readonly Span[], { start, end }: Span): number {
  return firstFrom(spans, end) - firstFrom(spans, start);
}

/** The spans in order, without those that start inside another. */
export function outermost<T extends Span>(spans: readonly T[]): T[] {
  const kept: T[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  }
  return kept;
}

/** Those of the ordered `items` that start in none of `spans`. */
export function outside<T extends Span>(items: readonly T[], spans: readonly Span[]): T[] {
  const ordered = outermost(spans);
  let next = 0;
  return items.filter(({ start }) => {
    while (next < ordered.length && ordered[next]!.end <= start) next++;
    return start < (ordered[next]?.start ?? Number.POSITIVE_INFINITY);
  });
}
