import type { Dataset } from "../../../core/dataset.ts";
import { InputError } from "../../../core/errors.ts";
import { indicesByValue, range, sum } from "../../../core/lists.ts";
import { type Matrix, pickColumns, pickRows, stackRows } from "../../../core/matrix.ts";
import { type Context, inTurn, shared } from "../../../core/runtime.ts";
import { grouped } from "../../../core/wording.ts";
import type { Kernel } from "./kernel.ts";
import { type ClassBlock, type ClassRows, type PairSettings, separatePairsTask } from "./pairs.ts";

/** An SVM for each pair of classes. A positive decision is a vote for the pair's first. */
export type PairwiseSvms = Kernel & {
  readonly classCount: number;
  readonly support: Matrix;
  /** A row for each pair, and a column for each row of `support`. */
  readonly weights: Matrix;
  readonly firsts: Uint16Array;
  readonly seconds: Uint16Array;
  readonly intercepts: Float32Array;
};

const ROWS_A_GROUP = 1024;
/** A pair's whole kernel is held: 400 MB. */
const MOST_ROWS_A_PAIR = 10_000;
/** A row may have a weight against each other class: 512 MB. */
const MOST_WEIGHTS: number = 2 ** 26;
/** With this share of rows in the support, a copy without the rest is not worth its memory. */
const NEARLY_ALL = 0.9;

function checkSize(sides: readonly ClassRows[], rows: number): void {
  const pair = sum(
    sides
      .map((side) => side.rows.length)
      .sort((a, b) => b - a)
      .slice(0, 2),
  );
  const wayOut = "Use the learner linear-svm with its default scheme, one-vs-rest.";
  if (pair > MOST_ROWS_A_PAIR) {
    throw new InputError([
      `Two authors have ${grouped(pair)} files between them; the limit for a one-vs-one SVM is ${grouped(MOST_ROWS_A_PAIR)}.`,
      wayOut,
    ]);
  }
  if (rows * sides.length > MOST_WEIGHTS) {
    throw new InputError([
      `${grouped(rows)} files by ${grouped(sides.length)} authors are too many for a one-vs-one SVM; the limit for files × authors is ${grouped(MOST_WEIGHTS)}.`,
      wayOut,
    ]);
  }
}

function blocksOf(sides: readonly ClassRows[]): ClassBlock[] {
  const groups: ClassRows[][] = [];
  let room = 0;
  for (const side of sides) {
    if (side.rows.length > room) {
      groups.push([]);
      room = ROWS_A_GROUP;
    }
    groups.at(-1)!.push(side);
    room -= side.rows.length;
  }
  // A class alone in its group has no pair within it.
  return groups.flatMap((firsts, index) =>
    groups.slice(firsts.length > 1 ? index : index + 1).map((seconds) => ({ firsts, seconds })),
  );
}

function supportOf(matrix: Matrix, weights: Matrix): Pick<PairwiseSvms, "support" | "weights"> {
  const isUsed = new Uint8Array(matrix.rows);
  for (let at = 0; at < weights.indices.length; at++) isUsed[weights.indices[at]!] = 1;
  const used = range(matrix.rows).filter((row) => isUsed[row]);
  if (used.length >= NEARLY_ALL * matrix.rows) return { support: matrix, weights };
  return { support: pickRows(matrix, used), weights: pickColumns(weights, used) };
}

export async function fitOneVsOne(
  { matrix, labels, classCount }: Dataset,
  settings: PairSettings,
  { runner, progress }: Context,
): Promise<PairwiseSvms> {
  const members = indicesByValue(labels);
  const sides = range(classCount).map((label) => ({ label, rows: members.get(label)! }));
  checkSize(sides, matrix.rows);
  const count = (classCount * (classCount - 1)) / 2;
  const advance = progress("Training", count);
  const solved = await inTurn(blocksOf(sides), runner, (block) =>
    runner.run(separatePairsTask, { ...block, matrix, settings }, advance),
  );
  const [firsts, seconds] = [shared(Uint16Array, count), shared(Uint16Array, count)];
  const intercepts = shared(Float32Array, count);
  firsts.set(solved.flatMap((pairs) => pairs.firsts));
  seconds.set(solved.flatMap((pairs) => pairs.seconds));
  intercepts.set(solved.flatMap((pairs) => pairs.intercepts));
  const support = supportOf(matrix, stackRows(solved.map(({ weights }) => weights)));
  return { gamma: settings.gamma, classCount, ...support, firsts, seconds, intercepts };
}
