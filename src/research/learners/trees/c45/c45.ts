import type { Dataset } from "../../../../core/dataset.ts";
import { InputError } from "../../../../core/errors.ts";
import { indicesByValue } from "../../../../core/lists.ts";
import type { Task } from "../../../../core/runtime.ts";
import { grouped } from "../../../../core/wording.ts";
import type { Estimator } from "../../../../style/learners/estimator.ts";
import { joinTrees, type Trees, TreeWriter } from "../tree.ts";
import { averageLeaves } from "../voting.ts";
import { type C45Node, growNodes } from "./growing.ts";
import { prune } from "./pruning.ts";

type Settings = { readonly minLeaf: number; readonly prune: boolean };

/** Each takes 16 bytes, and is read at every level of the tree on one thread. */
const MOST_VALUES = 100_000_000;

function written(root: C45Node, labels: Int32Array): Int32Array {
  const writer = new TreeWriter(labels.length);
  const waiting: [C45Node, rightOf?: number][] = [[root]];
  while (waiting.length > 0) {
    const [{ rows, split }, rightOf] = waiting.pop()!;
    if (rightOf !== undefined) writer.startRight(rightOf);
    if (split) {
      waiting.push([split.right, writer.split(split.cut.column, split.cut.threshold)], [split.left]);
      continue;
    }
    writer.leaf(rows.length);
    for (const [label, cases] of indicesByValue(rows.map((row) => labels[row]!).sort()))
      writer.vote(label, cases.length);
  }
  return writer.finish();
}

export const c45Task: Task<{ data: Dataset; settings: Settings }, Trees> = {
  name: "grow-c4.5",
  async run({ data, settings }) {
    const nodes = growNodes(data, settings.minLeaf);
    if (settings.prune) prune(nodes);
    return joinTrees([written(nodes[0]!, data.labels)], data.classCount);
  },
};

/** Quinlan, 1993, for numeric columns. Subtrees are replaced by leaves, never raised. */
export const c45: Estimator<Settings, Trees> = {
  name: "c4.5",
  summary: "One decision tree, split by gain ratio and pruned by predicted error",
  defaults: { minLeaf: 2, prune: true },
  objection: ({ minLeaf }) =>
    Number.isInteger(minLeaf) && minLeaf >= 1 ? undefined : "minLeaf must be a whole number, at least 1",
  async fit(data, settings, _, { runner }) {
    const { length } = data.matrix.values;
    if (length > MOST_VALUES) {
      throw new InputError([
        `c4.5 was given ${grouped(length)} values that are not zero; its limit is ${grouped(MOST_VALUES)}.`,
        "Use the learner forest, or fewer columns.",
      ]);
    }
    return runner.run(c45Task, { data, settings });
  },
  predict: averageLeaves,
};
