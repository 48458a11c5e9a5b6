// Regresses one exercise's samples against the class, and scores each file as if it had been left out. Models' answers
// in the class would hide one another, so the fit is repeated with each student weighed by the chance of being a person.

import { groupedBy, pick, range, sum } from "../../../core/lists.ts";
import { quantile } from "../../../core/statistics.ts";
import { largest } from "../../../core/vectors.ts";
import { type Histories, suspicionOf } from "./histories.ts";
import { refineChances, spreadOf, standardised } from "./mixture.ts";
import { type Example, Ridge } from "./ridge.ts";
import { products, type SparseVector } from "./sparse.ts";

export interface ExerciseFile {
  readonly vector: SparseVector;
  /** The number of the student or archived answer that it belongs to. Samples have none. */
  readonly person?: number;
  readonly isArchived?: boolean;
  readonly characters: number;
}

export interface Likeness<File> {
  readonly file: File;
  /** How like the samples it is, in standard deviations above people's answers. */
  readonly score: number;
  /** What the student's history multiplies their false-alarm rate by. */
  readonly suspicion: number;
  readonly nearest: File;
}

export interface Separation<File> {
  readonly files: readonly Likeness<File>[];
  /** How many people's answers the mean and the deviation rest on. */
  readonly people: number;
}

/** The first fits set aside the most sample-like share of the class, which must exceed the share of models' answers. */
const Start = { fits: 2, share: 0.4, doubtWeight: 1.5 } as const;
const LATER_FITS = 3;
const STEPS_IN_A_FIT = 8;
/** Work that is this unlikely to be a person's serves as a further sample, of less weight. */
const FurtherSample = { chance: 0.1, weight: 0.5 } as const;
const LEAST_WEIGHT = 1e-3;
/** Files this alike are one answer that was passed round, unless they are so short that honest ones coincide. */
const Twins = { product: 0.6, characters: 400 } as const;
/** So much of the likeness of a student's other work to the samples is taken off, so that tidy writers gain no marks. */
const Habit = { share: 0.3, most: 2 } as const;
const ARCHIVED_SUSPICION = 0.25;

/** For each file, the row that stands for it in the fit: its own, or that of its first twin in the class. */
function representatives(files: readonly ExerciseFile[], gram: readonly Float64Array[]): number[] {
  const firsts: number[] = [];
  return files.map(({ person, characters }, row) => {
    if (person === undefined || characters < Twins.characters) return row;
    const twin = firsts.find((first) => gram[row]![first]! > Twins.product);
    if (twin === undefined) firsts.push(row);
    return twin ?? row;
  });
}

/** Adds an intercept, and another for the archive, since the task may have changed a little since its year. */
function kernelOf(files: readonly ExerciseFile[], gram: readonly Float64Array[]): Float64Array[] {
  const isArchived = files.map((file) => Number(file.isArchived === true));
  return gram.map((cells, row) =>
    cells.map((cell, other) => cell + 1 + isArchived[row]! * isArchived[other]!),
  );
}

function startingChances(scores: readonly number[], doubts: readonly (number | undefined)[]): number[] {
  const spread = spreadOf(scores);
  const known = doubts.filter((doubt) => doubt !== undefined);
  const usual = sum(known) / (known.length || 1);
  const order = scores.map(
    (score, at) => standardised(score, spread) + Start.doubtWeight * ((doubts[at] ?? usual) - usual),
  );
  const cut = quantile(order, 1 - Start.share);
  return order.map((value) => Number(value <= cut));
}

/** Each person's score less the part that their other work foretells, standardised again. */
function habitAdjuster(
  scores: readonly number[],
  habits: readonly (number | undefined)[],
  chances: readonly number[],
): (score: number, person: number) => number {
  const [people, usual] = [
    spreadOf(scores, chances),
    spreadOf(habits.filter((habit) => habit !== undefined)),
  ];
  const adjusted = (score: number, person: number): number => {
    const habit = standardised(habits[person] ?? usual.mean, usual);
    return standardised(score, people) - Habit.share * Math.max(-Habit.most, Math.min(Habit.most, habit));
  };
  const spread = spreadOf(scores.map(adjusted), chances);
  return (score, person) => standardised(adjusted(score, person), spread);
}

/** `files` must hold a sample and a person's answer. A person with several files is judged by the most sample-like. */
export function separate<File extends ExerciseFile>(
  files: readonly File[],
  histories: Histories,
): Separation<File> {
  const gram = products(files.map(({ vector }) => vector));
  const kernel = kernelOf(files, gram);
  const standsFor = representatives(files, gram);
  const compared = histories.compare(files);
  const byPerson = groupedBy(files.keys(), (row) => files[row]!.person);
  const samples = byPerson.get(undefined)!;
  const people = [...byPerson].flatMap(([person, rows]) => (person === undefined ? [] : [rows]));

  const fit = (chances: readonly number[], addsSamples: boolean): Ridge => {
    const examples = people.flatMap((rows, person) =>
      rows
        .filter((row) => standsFor[row] === row)
        .map((row): Example => {
          // Of several files, only one may be the model's.
          if (addsSamples && chances[person]! < FurtherSample.chance && rows.length === 1)
            return { row, label: 1, weight: FurtherSample.weight };
          return { row, label: 0, weight: Math.max(LEAST_WEIGHT, chances[person]!) };
        }),
    );
    return new Ridge(kernel, [...samples.map((row) => ({ row, label: 1, weight: 1 })), ...examples]);
  };
  const assess = (ridge: Ridge): { all: number[]; tops: number[] } => {
    const all = kernel.map((cells, row) => ridge.score(cells, standsFor[row]));
    return { all, tops: people.map((rows) => rows[largest(pick(all, rows), 1)[0]!]!) };
  };

  let chances = people.map(() => 1);
  let ridge = fit(chances, false);
  let { all, tops } = assess(ridge);
  const doubts = (): (number | undefined)[] => tops.map((row) => compared[row]?.doubt);
  const suspicion = (): number[] =>
    suspicionOf(doubts(), chances).map((each, at) =>
      files[tops[at]!]!.isArchived ? ARCHIVED_SUSPICION : each,
    );
  /** Twins count once among the scores that describe people. */
  const distinct = (): number[] => {
    const firsts = groupedBy(tops.keys(), (person) => standsFor[tops[person]!]);
    return [...firsts.values()].map(([first]) => first!);
  };
  const refine = (): void => {
    const counted = distinct();
    const places = tops.map((row) =>
      counted.findIndex((person) => standsFor[tops[person]!] === standsFor[row]),
    );
    for (let step = 0; step < STEPS_IN_A_FIT; step++) {
      const scores = pick(all, pick(tops, counted));
      chances = pick(
        refineChances(scores, pick(chances, counted), pick(all, samples), pick(suspicion(), counted)),
        places,
      );
    }
  };
  for (const round of range(Start.fits + LATER_FITS - 1)) {
    if (round < Start.fits) chances = startingChances(pick(all, tops), doubts());
    else refine();
    ridge = fit(chances, round >= Start.fits);
    ({ all, tops } = assess(ridge));
  }
  refine();

  const counted = new Set(distinct());
  const weights = chances.map((chance, person) => (counted.has(person) ? chance : 0));
  const habits = tops.map((row) => compared[row] && ridge.score(compared[row].products));
  const adjusted = habitAdjuster(pick(all, tops), habits, weights);
  const suspicions = suspicion();
  return {
    people: sum(weights),
    files: people.flatMap((rows, person) =>
      rows.map((row) => ({
        file: files[row]!,
        score: adjusted(all[row]!, person),
        suspicion: suspicions[person]!,
        nearest: files[samples[largest(pick(gram[row]!, samples), 1)[0]!]!]!,
      })),
    ),
  };
}
