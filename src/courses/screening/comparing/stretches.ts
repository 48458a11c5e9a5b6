// Cuts a long file between its functions. It reads indentation alone, so it needs no grammar and no code that parses.

import { range, sum } from "../../../core/lists.ts";

/** Lines from 0, with the end left out. */
export type Stretch = readonly [start: number, end: number];

/** A line that ends the block above it, or goes on with it. */
const CONTINUES: RegExp = /^\s*(?:[{})\]]|(?:end|else|elif|except|catch|finally)\b)/;
/** Functions stand at the margin, or within one class. */
const DEPTHS_TRIED: number = 2;

function indentOf(line: string): number {
  return line.replaceAll("\t", "    ").search(/\S/);
}

/** The lines at that depth or less that are the first after a deeper block. */
function startsAt(lines: readonly string[], depth: number): number[] {
  let followsBlock = false;
  return range(lines.length).filter((number) => {
    const indent = indentOf(lines[number]!);
    const isStart = followsBlock && indent >= 0 && indent <= depth && !CONTINUES.test(lines[number]!);
    followsBlock = indent > depth || (followsBlock && !isStart);
    return isStart;
  });
}

/** Joins short functions to the next. */
function joined(starts: readonly number[], sizes: readonly number[], least: number): Stretch[] {
  const edges = [0];
  let [size, left, from] = [0, sum(sizes), 0];
  for (const start of starts) {
    const step = sum(sizes.slice(from, start));
    [size, left, from] = [size + step, left - step, start];
    if (size < least || left < least) continue;
    edges.push(start);
    size = 0;
  }
  return edges.map((start, index) => [start, edges[index + 1] ?? sizes.length]);
}

/** Covers the lines with stretches whose `sizes` add up to `least` or more. It gives none if there is no such cut. */
export function stretchesOf(lines: readonly string[], sizes: readonly number[], least: number): Stretch[] {
  const depths = [...new Set(lines.map(indentOf))].filter((depth) => depth >= 0).sort((a, b) => a - b);
  const cuts = depths.slice(0, DEPTHS_TRIED).map((depth) => joined(startsAt(lines, depth), sizes, least));
  return cuts.find((stretches) => stretches.length > 1) ?? [];
}
