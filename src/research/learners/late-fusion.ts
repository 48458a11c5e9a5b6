import { range } from "../../core/lists.ts";
import type { Settings } from "../../core/part.ts";
import type { Estimator } from "../../style/learners/estimator.ts";

/** Stands for the learner of a recipe that leaves the answer to its groups. Alone, it finds all classes alike. */
export const lateFusion: Estimator<Settings, number> = {
  name: "late-fusion",
  summary: "Learns nothing: leaves the answer to the groups that have learners of their own",
  defaults: {},
  fit: async ({ classCount }) => classCount,
  predict: async (classCount, { rows }) =>
    range(rows).map(() => new Float32Array(classCount).fill(1 / classCount)),
};
