import { buildMatrix, type Matrix } from "../../../core/matrix.ts";
import type { Task } from "../../../core/runtime.ts";
import { DenseVectors } from "../../../style/learners/products/dense-vectors.ts";
import { gramOf, type Kernel } from "./kernel.ts";
import { separate } from "./smo.ts";

export type PairSettings = Kernel & { readonly C: number; readonly tolerance: number };

/** One class and its rows. */
export type ClassRows = { readonly label: number; readonly rows: readonly number[] };

/** Classes whose kernel with one another is worked out in one piece. */
export type ClassBlock = { readonly firsts: readonly ClassRows[]; readonly seconds: readonly ClassRows[] };

/** For each pair of classes: their labels, its intercept, and a row of `weights` with a column for each known row. */
export type SolvedPairs = {
  readonly firsts: readonly number[];
  readonly seconds: readonly number[];
  readonly intercepts: readonly number[];
  readonly weights: Matrix;
};

/** `start` is its first row's place among those of its block's side; `own` is the kernel among its rows. */
type Placed = ClassRows & { readonly start: number; readonly own: Float32Array };

/** Writes the kernel among the rows of two classes. `between` has rows of `width` cells. */
function assemble(
  gram: Float32Array,
  first: Placed,
  second: Placed,
  between: Float32Array,
  width: number,
): void {
  const [m, n] = [first.rows.length, second.rows.length];
  const count = m + n;
  for (let a = 0; a < m; a++) {
    for (let b = 0; b < m; b++) gram[a * count + b] = first.own[a * m + b]!;
    for (let b = 0, at = (first.start + a) * width + second.start; b < n; b++, at++) {
      gram[a * count + m + b] = between[at]!;
      gram[(m + b) * count + a] = between[at]!;
    }
  }
  for (let a = 0; a < n; a++) {
    for (let b = 0; b < n; b++) gram[(m + a) * count + m + b] = second.own[a * n + b]!;
  }
}

function mostRows(sides: readonly ClassRows[]): number {
  return Math.max(...sides.map(({ rows }) => rows.length));
}

/** Separates each class of `firsts` from each later class of `seconds`. */
export const separatePairsTask: Task<ClassBlock & { matrix: Matrix; settings: PairSettings }, SolvedPairs> = {
  name: "separate-pairs",
  async run({ matrix, settings, firsts, seconds }, host): Promise<SolvedPairs> {
    const [down, across] = [firsts.flatMap(({ rows }) => rows), seconds.flatMap(({ rows }) => rows)];
    const dense = await DenseVectors.open(matrix, across.length, host);
    const between = gramOf(settings, matrix, dense, down, across);
    const placed = (sides: readonly ClassRows[], all: readonly number[]): Placed[] =>
      sides.map(({ label, rows }) => ({
        label,
        rows,
        start: all.indexOf(rows[0]!),
        own: gramOf(settings, matrix, dense, rows, rows),
      }));
    const later = placed(seconds, across);
    const pairs = placed(firsts, down).flatMap((first) =>
      later.filter(({ label }) => label > first.label).map((second) => ({ first, second })),
    );
    const gram = new Float32Array((mostRows(firsts) + mostRows(seconds)) ** 2);
    const intercepts: number[] = [];
    const weights = buildMatrix(pairs.length, matrix.rows, (pair, set) => {
      const { first, second } = pairs[pair]!;
      const rows = first.rows.concat(second.rows);
      assemble(gram, first, second, between, across.length);
      const separation = separate(gram, rows.length, first.rows.length, settings.C, settings.tolerance);
      intercepts.push(separation.intercept);
      for (let place = 0; place < rows.length; place++) set(rows[place]!, separation.weights[place]!);
    });
    host.advance(pairs.length);
    return {
      firsts: pairs.map(({ first }) => first.label),
      seconds: pairs.map(({ second }) => second.label),
      intercepts,
      weights,
    };
  },
};
