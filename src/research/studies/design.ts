import { InputError } from "../../core/errors.ts";
import { groupedBy, indicesByValue, range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { type Fold, rotate } from "../../style/splits/split.ts";

/** Who wrote each file and which group they are in, as numbers. */
export interface Labelling {
  readonly authorOf: readonly number[];
  readonly groupOf: readonly number[];
  readonly groupCount: number;
}

/** Files, and how they are split. */
export interface Design extends Labelling {
  readonly folds: readonly Fold[];
}

export const DEFAULT_FOLDS: number = 5;
/** Enough for a figure that is only shown as a warning. */
const ENOUGH_BY_FILE = 1500;

/** Some of the files, in one list for each author. */
export function byAuthor(authorOf: readonly number[], files: readonly number[]): number[][] {
  return [...groupedBy(files, (file) => authorOf[file]).values()];
}

/** Deals each group's units round the folds. A unit's files stay together. */
function deal(units: readonly number[][], groupOf: readonly number[], count: number, seed: number): Fold[] {
  const random = new Random(seed, "group-folds");
  const foldOf: number[] = new Array(groupOf.length);
  let dealt = 0;
  for (const ofGroup of groupedBy(units, ([first]) => groupOf[first!]).values()) {
    for (const unit of random.shuffled(ofGroup)) {
      for (const file of unit) foldOf[file] = dealt % count;
      dealt++;
    }
  }
  return rotate(foldOf, count);
}

/** No author is on both sides of a fold, and every fold tests every group. */
export function foldsByAuthor({ authorOf, groupOf }: Labelling, count: number, seed: number): Fold[] {
  const authors = byAuthor(authorOf, range(authorOf.length));
  const sizes = [...indicesByValue(authors.map(([first]) => groupOf[first!])).values()];
  const fewest = Math.min(...sizes.map(({ length }) => length));
  if (count < 2 || count > fewest) {
    throw new InputError([
      `--folds ${count}: ${count < 2 ? "one fold would leave nothing to learn from" : `the smallest group has ${fewest} authors, too few to give every fold one`}.`,
      `Choose from 2 to ${fewest} folds.`,
    ]);
  }
  return deal(authors, groupOf, count, seed);
}

/** Splits by file, which lets a classifier recognise the person. A large corpus needs only its first folds. */
export function foldsByFile({ groupOf }: Labelling, count: number, seed: number): Fold[] {
  const folds = deal(
    range(groupOf.length).map((file) => [file]),
    groupOf,
    count,
    seed,
  );
  return folds.slice(0, Math.ceil(ENOUGH_BY_FILE / folds[0]!.test.length));
}

/** Each file's group, after the authors that a fold tests have swapped labels. So every fold keeps its sizes. */
export function shuffledGroups({ authorOf, groupOf, folds }: Design, random: Random): number[] {
  const shuffled = [...groupOf];
  for (const { test } of folds) {
    const authors = byAuthor(authorOf, test);
    const labels = random.shuffled(authors.map(([first]) => groupOf[first!]!));
    for (const [place, own] of authors.entries()) for (const file of own) shuffled[file] = labels[place]!;
  }
  return shuffled;
}

/** The tested files, fold after fold. Predictions are listed in this order. */
export function testedIn(folds: readonly Fold[]): number[] {
  return folds.flatMap(({ test }) => test);
}
