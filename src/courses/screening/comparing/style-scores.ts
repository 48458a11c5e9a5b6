import { indicesByValue, mean, pick, range, sum } from "../../../core/lists.ts";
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

/** Leaves `own` out of the mean and spread, or a strong match would hide itself. */
function standardise(values: readonly number[], own: number): number[] {
  const others = values.filter((_, index) => index !== own);
  const centre = mean(others);
  const spread = standardDeviation(others) || Number.POSITIVE_INFINITY;
  return values.map((value) => (value - centre) / spread);
}

interface ScoreTable {
  readonly students: readonly string[];
  readonly knownTokens: readonly number[];
  /** For each questioned sample, a score for each of `students`. */
  readonly rows: readonly (readonly number[])[];
}

/** Cohort normalisation: each student's scores over the cohort's samples, then each sample's over the students. */
function scoreTable<S extends CodeSample>(
  { questioned, known, coefficients }: SampleComparison<S>,
  counts: (sample: S) => boolean,
): ScoreTable | undefined {
  const kept = range(known.length).filter((column) => counts(known[column]!));
  const groups = indicesByValue(pick(known, kept).map(({ student }) => student));
  if (Math.min(groups.size, questioned.length) < FEWEST_COMPARED) return undefined;
  const students = [...groups.keys()];
  const members = [...groups.values()].map((places) => pick(kept, places));
  const weights = known.map(({ tokens }) => signalOf(tokens));
  const columns = members.map((own, index) =>
    standardise(
      coefficients.map((row) => own.reduce((total, column) => total + weights[column]! * row[column]!, 0)),
      questioned.findIndex(({ student }) => student === students[index]),
    ),
  );
  return {
    students,
    knownTokens: members.map((own) => sum(pick(known, own).map(({ tokens }) => tokens))),
    rows: questioned.map(({ student }, row) =>
      standardise(
        columns.map((column) => column[row]!),
        students.indexOf(student),
      ),
    ),
  };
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
  const table = scoreTable(comparison, counts);
  if (!table) return [];
  const found = comparison.questioned.flatMap((sample, row) => {
    const column = table.students.indexOf(sample.student);
    if (column < 0) return [];
    const knownTokens = table.knownTokens[column]!;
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
  const table = scoreTable(comparison, () => true);
  if (!table) return new Map();
  return new Map(
    comparison.questioned.map((sample, row) => {
      const others = range(table.students.length).filter(
        (column) => table.students[column] !== sample.student,
      );
      const scores = pick(table.rows[row]!, others);
      const best = largest(scores, 1)[0]!;
      return [sample, { student: table.students[others[best]!]!, score: standardise(scores, best)[best]! }];
    }),
  );
}
