// Regresses one exercise's samples against the class, and scores each file as if it had been left out. Models' answers
// in the class would hide one another, so the fit is repeated with each student weighed by the chance of being a person.

import { groupedBy, mean, pick, range, sum } from "../../../core/lists.ts";
import { quantile } from "../../../core/statistics.ts";
import { largest } from "../../../core/vectors.ts";
import { type Histories, suspicionOf } from "./histories.ts";
import { refineChances, spreadOf, standardised } from "./mixture.ts";
import { type Example, Ridge } from "./ridge.ts";
import { products, type SparseVector } from "./sparse.ts";

export interface ExerciseFile {
  readonly vector: SparseVector;
  readonly origin: "class" | "sample" | "archive";
  /** The student's number, for a file of the class. */
  readonly student?: number;
  readonly characters: number;
}

export interface Likeness<File> {
  readonly file: File;
  /** How like the samples it is, in standard deviations above people's answers. */
  readonly score: number;
  /** What the student's history multiplies their false-alarm rate by. */
  readonly suspicion: number;
  readonly hasHistory: boolean;
  readonly nearest: File;
}

export interface Separation<File> {
  readonly files: readonly Likeness<File>[];
  /** How many people's answers the mean and the deviation rest on. */
  readonly people: number;
  /** What the samples themselves score on average, each as if it had been handed in. */
  readonly sampleScore: number;
}

/**
 * The most of the class that may be set aside as models' answers. With nothing but the class to go by, a larger group
 * cannot be told from honest students who took the samples' approach. Histories or an archive can tell.
 */
const MostSetAside = { alone: 0.2, informed: 0.4 } as const;
/** The first fits set aside as many as they may. */
const Start = { fits: 2, doubtWeight: 1.5 } as const;
/** Work with less doubt than this is plainly in its student's style, and always counts as a person's. */
const PLAINLY_OWN = 0.11;
const LATER_FITS = 2;
const STEPS_IN_A_FIT = 8;
/** Work that is this unlikely to be a person's, and is not in its student's style, serves as a further sample, of less weight. */
const FurtherSample = { chance: 0.1, doubt: 0.5, weight: 0.5 } as const;
const LEAST_WEIGHT = 1e-3;
/** Files this alike are one answer that was passed round, unless they are so short that honest ones coincide. */
const Twins = { product: 0.6, characters: 400 } as const;
/** So much of the likeness of a student's other work to the samples is taken off, so that tidy writers gain no marks. */
const Habit = { share: 0.4, most: 2 } as const;

/** One exercise's files, each known by its row. */
interface Table {
  readonly gram: readonly Float64Array[];
  readonly samples: readonly number[];
  readonly archived: readonly number[];
  /** The rows of each student. */
  readonly students: readonly (readonly number[])[];
  /** For each row, the one that stands for it in the fit: itself, or its first twin. */
  readonly standsFor: readonly number[];
  /** For each row, the products by which it is scored. */
  readonly questions: readonly Float64Array[];
  readonly doubts: readonly (number | undefined)[];
  readonly mostSetAside: number;
}

/** One fit, and what it makes of each student. */
interface Fit {
  readonly ridge: Ridge;
  /** By row. */
  readonly scores: readonly number[];
  /** The row of each student's most sample-like file. */
  readonly tops: readonly number[];
}

function areTwins({ characters }: ExerciseFile, product: number): boolean {
  return characters >= Twins.characters && product > Twins.product;
}

function tableOf(files: readonly ExerciseFile[], doubts: Table["doubts"]): Table {
  const gram = products(files.map(({ vector }) => vector));
  const rowsFrom = (origin: ExerciseFile["origin"]): number[] =>
    range(files.length).filter((row) => files[row]!.origin === origin);
  const [own, samples] = [rowsFrom("class"), rowsFrom("sample")];
  const standsFor = range(files.length);
  const firsts: number[] = [];
  for (const row of [...own, ...rowsFrom("archive")]) {
    standsFor[row] = firsts.find((first) => areTwins(files[row]!, gram[row]![first]!)) ?? row;
    if (standsFor[row] === row) firsts.push(row);
  }
  // An honest answer can happen to be like one sample, so the nearest counts for no more than the next.
  const questions = gram.map((cells, row) => {
    const others = samples.filter((sample) => sample !== row);
    const [nearest, next] = pick(others, largest(pick(cells, others), 2));
    if (next === undefined || areTwins(files[row]!, cells[nearest!]!)) return cells;
    return cells.with(nearest!, cells[next]!);
  });
  const students = [...groupedBy(own, (row) => files[row]!.student).values()];
  const archived = rowsFrom("archive").filter((row) => standsFor[row] === row);
  const informers = archived.length + students.filter(([row]) => doubts[row!] !== undefined).length;
  const mostSetAside = MostSetAside[2 * informers >= students.length ? "informed" : "alone"];
  return { gram, samples, archived, students, standsFor, questions, doubts, mostSetAside };
}

/** `chances` holds each student's chance of having written the work. */
function fitted(table: Table, chances: readonly number[], addsSamples: boolean): Fit {
  const { gram, samples, archived, students, standsFor, questions, doubts } = table;
  const own = students.flatMap((rows, student) =>
    rows
      .filter((row) => standsFor[row] === row)
      .map((row): Example => {
        // Of several files, only one may be the model's.
        const isForeign = rows.length === 1 && (doubts[row] ?? 0) > FurtherSample.doubt;
        if (addsSamples && isForeign && chances[student]! < FurtherSample.chance)
          return { row, label: 1, weight: FurtherSample.weight };
        return { row, label: 0, weight: Math.max(LEAST_WEIGHT, chances[student]!) };
      }),
  );
  const ridge = new Ridge(gram, [
    ...samples.map((row) => ({ row, label: 1, weight: 1 })),
    ...archived.map((row) => ({ row, label: 0, weight: 1 })),
    ...own,
  ]);
  const scores = questions.map((cells, row) => ridge.score(cells, standsFor[row]));
  return { ridge, scores, tops: students.map((rows) => rows[largest(pick(scores, rows), 1)[0]!]!) };
}

/** For each student, 1 if they must count as a person, and 0 if they may be set aside. */
function leastChances({ doubts, mostSetAside }: Table, { scores, tops }: Fit): number[] {
  const spread = spreadOf(pick(scores, tops));
  const usual = mean(pick(doubts, tops).filter((doubt) => doubt !== undefined)) || 0;
  const order = tops.map(
    (row) => standardised(scores[row]!, spread) + Start.doubtWeight * ((doubts[row] ?? usual) - usual),
  );
  const cut = quantile(order, 1 - mostSetAside);
  return tops.map((row, student) => Number(order[student]! <= cut || (doubts[row] ?? 1) < PLAINLY_OWN));
}

/** The students, with twins together. Each group counts once among the scores that describe people. */
function twinGroups({ standsFor }: Table, { tops }: Fit): number[][] {
  return [...groupedBy(tops.keys(), (student) => standsFor[tops[student]!]).values()];
}

function laterChances(table: Table, fit: Fit, earlier: readonly number[]): number[] {
  const groups = twinGroups(table, fit);
  const firsts = groups.map(([first]) => first!);
  const rows = pick(fit.tops, firsts);
  const least = pick(leastChances(table, fit), firsts);
  let chances = pick(earlier, firsts);
  for (const _ of range(STEPS_IN_A_FIT)) {
    const suspicion = suspicionOf(pick(table.doubts, rows), chances);
    chances = refineChances(pick(fit.scores, rows), chances, pick(fit.scores, table.samples), suspicion).map(
      (chance, at) => Math.max(chance, least[at]!),
    );
  }
  return earlier.map((_, student) => chances[groups.findIndex((group) => group.includes(student))]!);
}

/** Each student's score less the part that their other work foretells, standardised again. */
function habitAdjuster(
  scores: readonly number[],
  habits: readonly (number | undefined)[],
  weights: readonly number[],
): (score: number, student: number) => number {
  const [people, usual] = [
    spreadOf(scores, weights),
    spreadOf(habits.filter((habit) => habit !== undefined)),
  ];
  const adjusted = (score: number, student: number): number => {
    const habit = standardised(habits[student] ?? usual.mean, usual);
    return standardised(score, people) - Habit.share * Math.max(-Habit.most, Math.min(Habit.most, habit));
  };
  const spread = spreadOf(scores.map(adjusted), weights);
  return (score, student) => standardised(adjusted(score, student), spread);
}

/**
 * `files` must hold a sample and a student's answer. Archived answers teach the fit what people write, but set no
 * threshold: if the task has changed since their year, the whole class would score above them.
 */
export function separate<File extends ExerciseFile>(
  files: readonly File[],
  histories: Histories,
): Separation<File> {
  const compared = histories.compare(files);
  const table = tableOf(
    files,
    compared.map((each) => each?.doubt),
  );
  let chances = table.students.map(() => 1);
  let fit = fitted(table, chances, false);
  for (const round of range(Start.fits + LATER_FITS)) {
    chances = round < Start.fits ? leastChances(table, fit) : laterChances(table, fit, chances);
    fit = fitted(table, chances, round >= Start.fits);
  }
  const { ridge, scores, tops } = fit;
  const counted = new Set(twinGroups(table, fit).map(([first]) => first));
  const weights = laterChances(table, fit, chances).map((chance, student) =>
    counted.has(student) ? chance : 0,
  );
  const habits = tops.map((row) => compared[row] && ridge.score(compared[row].products));
  const adjusted = habitAdjuster(pick(scores, tops), habits, weights);
  const suspicions = suspicionOf(pick(table.doubts, tops), weights);
  const { gram, samples, students } = table;
  return {
    people: sum(weights),
    sampleScore: standardised(mean(pick(scores, samples)), spreadOf(pick(scores, tops), weights)),
    files: students.flatMap((rows, student) =>
      rows.map((row) => ({
        file: files[row]!,
        score: adjusted(scores[row]!, student),
        suspicion: suspicions[student]!,
        hasHistory: compared[row] !== undefined,
        nearest: files[samples[largest(pick(gram[row]!, samples), 1)[0]!]!]!,
      })),
    ),
  };
}
