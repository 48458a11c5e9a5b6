import { groupedBy, mean, pick, range, sum } from "../../../core/lists.ts";
import { quantile, standardDeviation } from "../../../core/statistics.ts";
import { largest } from "../../../core/vectors.ts";
import {
  type CodeSample,
  FEWEST_COMPARED,
  FEWEST_KNOWN_TOKENS,
  FEWEST_SCREENED_TOKENS,
  signalOf,
} from "../work.ts";
import type { SampleComparison } from "./compare.ts";

/** How one questioned sample stands to its student's known work. */
export interface StyleScore<S extends CodeSample = CodeSample> {
  readonly sample: S;
  readonly knownTokens: number;
  /** In standard deviations above what classmates' work scores. */
  readonly score: number;
  /** What the class typically scores in this assignment with as much code on both sides. */
  readonly expected: number;
  /** 1 where no classmate's known work fits the sample better than the student's own. */
  readonly rank: number;
  /** What each classmate's sample would score as this student's. */
  readonly impostors: readonly number[];
}

/** The classmate whose known work a sample is most like. */
export interface ClosestClassmate {
  readonly student: string;
  readonly score: number;
}

/** Leaves one's own out of the mean and spread, or a strong match would hide itself. */
function standardise(values: readonly number[], isOwn: (index: number) => boolean): number[] {
  const others = values.filter((_, index) => !isOwn(index));
  const centre = mean(others);
  const spread = standardDeviation(others) || Number.POSITIVE_INFINITY;
  return values.map((value) => (value - centre) / spread);
}

interface ScoreTable {
  readonly students: readonly string[];
  /** For each questioned sample, a score for each of `students`. */
  readonly rows: readonly (readonly number[])[];
}

const NO_SCORES: ScoreTable = { students: [], rows: [] };

/** Cohort normalisation: each student's scores over the cohort's samples, then each sample's over the students. */
function scoreTable<S extends CodeSample>(
  comparisons: readonly SampleComparison<S>[],
  counts: (sample: S) => boolean = () => true,
): ScoreTable | undefined {
  const owners = comparisons.flatMap(({ questioned }) => questioned.map(({ student }) => student));
  const students = [
    ...new Set(comparisons.flatMap(({ known }) => known.filter(counts).map(({ student }) => student))),
  ];
  if (Math.min(students.length, new Set(owners).size) < FEWEST_COMPARED) return undefined;
  const columnOf = new Map(students.map((student, column) => [student, column]));
  const totals = comparisons.flatMap(({ known, coefficients }) => {
    const kept = range(known.length).filter((place) => counts(known[place]!));
    const weights = known.map(({ tokens }) => signalOf(tokens));
    const columns = known.map(({ student }) => columnOf.get(student)!);
    return coefficients.map((row) => {
      const total = new Float64Array(students.length);
      for (const place of kept) total[columns[place]!]! += weights[place]! * row[place]!;
      return total;
    });
  });
  const columns = students.map((student, column) =>
    standardise(
      totals.map((total) => total[column]!),
      (row) => owners[row] === student,
    ),
  );
  const rows = owners.map((owner, row) =>
    standardise(
      columns.map((column) => column[row]!),
      (column) => students[column] === owner,
    ),
  );
  return { students, rows };
}

/** What each questioned sample scores as its student's. The comparisons must be of one assignment. */
export function ownScoresIn<S extends CodeSample>(
  comparisons: readonly SampleComparison<S>[],
): Map<S, number> {
  const { students, rows } = scoreTable(comparisons) ?? NO_SCORES;
  return new Map(
    comparisons
      .flatMap(({ questioned }) => questioned)
      .flatMap((sample, row): [S, number][] => {
        const column = students.indexOf(sample.student);
        return column < 0 ? [] : [[sample, rows[row]![column]!]];
      }),
  );
}

/** Whether both sides hold enough code for a verdict. */
export function isSubstantial({ sample, knownTokens }: Pick<StyleScore, "sample" | "knownTokens">): boolean {
  return sample.tokens >= FEWEST_SCREENED_TOKENS && knownTokens >= FEWEST_KNOWN_TOKENS;
}

/** Scores each student with work on both sides, or nobody if they are too few. `counts` chooses the known samples. */
export function styleScoresIn<S extends CodeSample>(
  comparison: SampleComparison<S>,
  counts: (sample: S) => boolean = () => true,
): StyleScore<S>[] {
  const table = scoreTable([comparison], counts);
  if (!table) return [];
  const knownBy = groupedBy(comparison.known.filter(counts), ({ student }) => student);
  const found = comparison.questioned.flatMap((sample, row) => {
    const column = table.students.indexOf(sample.student);
    if (column < 0) return [];
    const knownTokens = sum(knownBy.get(sample.student)!.map(({ tokens }) => tokens));
    const scores = table.rows.map((each) => each[column]!);
    const signal = signalOf(sample.tokens) * signalOf(knownTokens);
    const score = scores[row]!;
    const rank = 1 + table.rows[row]!.filter((other) => other > score).length;
    return [{ sample, knownTokens, signal, score, rank, impostors: scores.toSpliced(row, 1) }];
  });
  if (found.length < FEWEST_COMPARED) return [];
  // Most of a class is honest, so its median follows whatever changed for everyone.
  const typical = quantile(
    found.map(({ score, signal }) => score / signal),
    0.5,
  );
  return found.map(({ signal, ...styleScore }) => ({
    ...styleScore,
    expected: Math.max(0, typical) * signal,
  }));
}

/** Finds the closest classmate for each questioned sample. */
export function closestClassmatesIn<S extends CodeSample>(
  comparison: SampleComparison<S>,
): Map<S, ClosestClassmate> {
  const table = scoreTable([comparison]);
  if (!table) return new Map();
  return new Map(
    comparison.questioned.map((sample, row) => {
      const others = range(table.students.length).filter(
        (column) => table.students[column] !== sample.student,
      );
      const scores = pick(table.rows[row]!, others);
      const best = largest(scores, 1)[0]!;
      return [
        sample,
        {
          student: table.students[others[best]!]!,
          score: standardise(scores, (index) => index === best)[best]!,
        },
      ];
    }),
  );
}
