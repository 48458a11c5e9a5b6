import type { Dataset } from "../../../core/dataset.ts";
import { range } from "../../../core/lists.ts";
import { forEachCell, type Matrix } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import type { Context, Task } from "../../../core/runtime.ts";
import type { Binned } from "./binned.ts";
import { binColumns } from "./binning.ts";
import { firstAtLeast } from "./bins.ts";
import { inBatches, type TreeBatch } from "./forest.ts";
import { type ForestSettings, Grower } from "./grower.ts";
import { asFloats, SPLIT_WORDS, winnerOf } from "./tree.ts";

/** Drops are added up as whole multiples of one over this, so that their order does not matter. */
const UNIT = 2 ** 30;

function cellOf({ starts, indices, values }: Matrix, row: number, column: number): number {
  const at = firstAtLeast(indices, starts[row]!, starts[row + 1]!, column);
  return at < starts[row + 1]! && indices[at] === column ? values[at]! : 0;
}

/**
 * For each column that matters, how many fewer of the rows the tree gets right when it is shuffled. The rows
 * come in random order, so a shuffle is a random rotation. Only a column on a row's path can change its leaf.
 */
function lossesOf(words: Int32Array, binned: Binned, rows: number[], random: Random): Map<number, number> {
  const { matrix, sources, labels } = binned;
  const thresholds = asFloats(words);
  const cells = new Float32Array(matrix.columns);
  const lastSeen = new Int32Array(matrix.columns).fill(-1);
  const rotations = new Int32Array(matrix.columns).fill(-1);
  const losses = new Map<number, number>();
  const childOf = (node: number): number =>
    node + (cells[words[node]!]! <= thresholds[node + 1]! ? SPLIT_WORDS : words[node + 2]!);
  const answerFrom = (start: number): number => {
    let node = start;
    while (words[node]! >= 0) node = childOf(node);
    return winnerOf(words, node);
  };
  for (const [place, row] of rows.entries()) {
    forEachCell(matrix, sources[row]!, (column, value) => {
      cells[column] = value;
    });
    const wasRight = Number(answerFrom(0) === labels[row]);
    for (let node = 0; words[node]! >= 0; node = childOf(node)) {
      const column = words[node]!;
      if (lastSeen[column] === row) continue;
      lastSeen[column] = row;
      if (rotations[column]! < 0) rotations[column] = random.below(rows.length);
      const own = cells[column]!;
      cells[column] = cellOf(matrix, sources[rows[(place + rotations[column]!) % rows.length]!]!, column);
      const loss = cells[column] === own ? 0 : wasRight - Number(answerFrom(node) === labels[row]);
      cells[column] = own;
      if (loss !== 0) losses.set(column, (losses.get(column) ?? 0) + loss);
    }
    forEachCell(matrix, sources[row]!, (column) => {
      cells[column] = 0;
    });
  }
  return losses;
}

export const importanceTask: Task<TreeBatch, Int32Array> = {
  name: "out-of-bag-importance",
  async run({ plan, trees }, host) {
    const drops = new Int32Array(plan.binned.matrix.columns);
    const grower = new Grower(plan);
    for (const tree of trees) {
      const words = grower.grow(tree);
      const random = new Random(plan.seed, `shuffle ${tree}`);
      const rows = random.shuffled(range(grower.weights.length).filter((row) => grower.weights[row] === 0));
      for (const [column, loss] of lossesOf(words, plan.binned, rows, random)) {
        drops[column]! += Math.round((UNIT * loss) / rows.length / plan.settings.trees);
      }
      host.advance(1);
    }
    return drops;
  },
};

/**
 * For each column, the mean over a forest's trees of the drop in accuracy, on the rows that the tree did not
 * draw, when the column is shuffled among them (Breiman, 2001). It bootstraps whatever the settings say.
 */
export async function outOfBagImportance(
  data: Dataset,
  settings: ForestSettings,
  seed: number,
  context: Context,
): Promise<Float32Array> {
  const advance = context.progress("Shuffling columns", settings.trees);
  const binned = await binColumns(data, context.runner);
  const drops = new Int32Array(data.matrix.columns);
  await inBatches(
    { binned, settings: { ...settings, bootstrap: true }, thresholds: "best", seed },
    context,
    async (batch) => {
      const own = await context.runner.run(importanceTask, batch, advance);
      for (let column = 0; column < own.length; column++) drops[column]! += own[column]!;
    },
  );
  return Float32Array.from(drops, (drop) => drop / UNIT);
}
