// A column has the same colour and label in every chart of the page.

import type { Column } from "../../../core/dataset.ts";
import { distinctSorted } from "../../../core/lists.ts";
import type { Evaluation } from "../evaluation-schema.ts";

/** These colours are of medium lightness, so that each shows on a light page and on a dark one. */
const PALETTE = [
  "#3f8fd2",
  "#e0802c",
  "#2fa583",
  "#c86fa8",
  "#8b7be0",
  "#b5a12b",
  "#d65c5c",
  "#57b8c9",
  "#9c7a5b",
  "#8d96a3",
];

const LONGEST_IN_FULL = 28;

function allColumns({ analyses }: Evaluation): Column[] {
  return [
    ...(analyses.gain?.ranking ?? []),
    ...(analyses.importance?.ranking ?? []),
    ...(analyses.weights?.ranking ?? []),
  ];
}

/** Gives the names colours in order of first appearance. */
export function coloursOf(names: readonly string[]): Record<string, string> {
  return Object.fromEntries([...new Set(names)].map((name, at) => [name, PALETTE[at % PALETTE.length]!]));
}

export function categoryColours(evaluation: Evaluation, shown: readonly Column[]): Record<string, string> {
  const all = distinctSorted(allColumns(evaluation).map(({ category }) => category));
  return Object.fromEntries(
    distinctSorted(shown.map(({ category }) => category)).map((name) => [
      name,
      PALETTE[all.indexOf(name) % PALETTE.length]!,
    ]),
  );
}

/** Where a category's names are long, the start that they share is left to its colour. */
export function columnLabels(evaluation: Evaluation, shown: readonly Column[]): string[] {
  return shown.map(({ name, category }) => {
    const family = allColumns(evaluation).filter((each) => each.category === category);
    if (family.every((each) => each.name.length <= LONGEST_IN_FULL)) return name;
    const starts = [...name.matchAll(/\.(?=.)/g)].slice(0, 2).map(({ index }) => name.slice(0, index + 1));
    return name.slice(
      starts.findLast((start) => family.every((each) => each.name.startsWith(start)))?.length,
    );
  });
}
