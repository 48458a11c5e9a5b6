import type { Dataset } from "../../../core/dataset.ts";
import { indicesByValue, pick, range, sum } from "../../../core/lists.ts";
import { pickColumns, pickRows } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import { type Context, inTurn, type Runner, silent, type Task } from "../../../core/runtime.ts";
import { largest } from "../../../core/vectors.ts";
import type { Step } from "../../../style/learners/steps/step.ts";
import { extraTrees } from "../trees/forest.ts";
import { rankByAnova } from "./anova.ts";

export type SweepSettings = {
  /** The fewest and the most columns to keep, as shares of the number of rows. */
  readonly from: number;
  readonly to: number;
  /** How many sizes between them to try, or 0 for every one. */
  readonly sizes: number;
  readonly folds: number;
  readonly trees: number;
};

type Attempt = {
  readonly data: Dataset;
  readonly size: number;
  readonly held: readonly number[];
  readonly trees: number;
  readonly seed: number;
};

/** How many of the held rows extra trees get right from the first `size` columns of the others. */
export const sweepTask: Task<Attempt, number> = {
  name: "try-selection",
  async run({ data, size, held, trees, seed }, host) {
    const matrix = pickColumns(data.matrix, range(size));
    const isHeld = new Set(held);
    const rest = range(matrix.rows).filter((row) => !isHeld.has(row));
    const runner: Runner = { threads: 1, run: (task, input) => task.run(input, host) };
    const state = await extraTrees.fit(
      { ...data, matrix: pickRows(matrix, rest), labels: Int32Array.from(pick(data.labels, rest)) },
      { ...extraTrees.defaults, trees },
      seed,
      { runner, progress: silent },
    );
    const chances = await extraTrees.predict(state, pickRows(matrix, held), host);
    return held.filter((row, at) => largest(chances[at]!, 1)[0] === data.labels[row]).length;
  },
};

/** Evenly spaced and distinct, largest first. */
export function sizesToTry(rows: number, columns: number, { from, to, sizes }: SweepSettings): number[] {
  const [low, high] = [Math.round(from * rows), Math.round(to * rows)];
  const count = Math.min(sizes || Infinity, high - low + 1);
  const spaced = range(count).map((at) => Math.round(high - ((high - low) * at) / Math.max(1, count - 1)));
  return [...new Set(spaced.map((size) => Math.min(columns, Math.max(1, size))))];
}

/** Each class's rows are dealt round the folds. */
function heldRows(labels: Int32Array, folds: number, seed: number): number[][] {
  const random = new Random(seed, "sweep");
  const dealt = [...indicesByValue(labels).values()].flatMap((rows) => random.shuffled(rows));
  const count = Math.min(folds, dealt.length);
  return range(count).map((fold) => dealt.filter((_, at) => at % count === fold));
}

/** The columns of `data` are in order of rank. Of sizes that do equally well, the first wins. */
async function bestSize(
  data: Dataset,
  sizes: readonly number[],
  { folds, trees }: SweepSettings,
  seed: number,
  { runner, progress }: Context,
): Promise<number> {
  const parts = heldRows(data.labels, folds, seed);
  const attempts = sizes.flatMap((size) => parts.map((held) => ({ data, size, held, trees, seed })));
  const advance = progress("Selecting columns", attempts.length);
  const hits = await inTurn(attempts, runner, async (attempt) => {
    const right = await runner.run(sweepTask, attempt);
    advance(1);
    return right;
  });
  const totals = sizes.map(() => sum(hits.splice(0, parts.length)));
  return sizes[largest(totals, 1)[0]!]!;
}

/** Adebayo's Algorithm 1, with the cross-validation inside the training rows. */
export const anovaSweep: Step<SweepSettings, { readonly kept: Int32Array }> = {
  name: "anova-sweep",
  summary: "Keeps the columns of highest ANOVA F, as many as extra trees do best with in cross-validation",
  defaults: { from: 0.4, to: 0.95, sizes: 12, folds: 5, trees: 50 },
  objection({ from, to, sizes, folds, trees }): string | undefined {
    if (![sizes, folds, trees].every(Number.isInteger)) return "sizes, folds and trees must be whole numbers";
    if (from > to) return "from must be no more than to";
    return folds < 2 || trees < 1 ? "folds must be at least 2, and trees at least 1" : undefined;
  },
  async fit(data, settings, seed, context) {
    const ranked = rankByAnova(data);
    const sizes = sizesToTry(data.matrix.rows, ranked.length, settings);
    const best = { ...data, matrix: pickColumns(data.matrix, ranked.slice(0, sizes[0])) };
    const size = sizes.length > 1 ? await bestSize(best, sizes, settings, seed, context) : sizes[0];
    return { kept: Int32Array.from(ranked.slice(0, size)).sort() };
  },
  apply: ({ kept }, matrix) => pickColumns(matrix, kept),
  columns: ({ kept }, before) => Array.from(kept, (column) => before[column]!),
};
