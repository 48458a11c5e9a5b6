import type { Dataset } from "../../../core/dataset.ts";
import { shared } from "../../../core/runtime.ts";
import type { Estimator } from "../../../style/learners/estimator.ts";
import { nearestRows } from "./search.ts";

type NeighbourSettings = { readonly k: number };

export const nearestNeighbours: Estimator<NeighbourSettings, Dataset & NeighbourSettings> = {
  name: "knn",
  summary: "A vote of the k nearest known files, by Euclidean distance",
  defaults: { k: 5 },
  needs: "like-scales",
  objection: ({ k }) => (Number.isInteger(k) && k > 0 ? undefined : "k must be a whole number above 0"),
  async fit({ matrix, labels, classCount }, { k }): Promise<Dataset & NeighbourSettings> {
    const kept = shared(Int32Array, labels.length);
    kept.set(labels);
    return { matrix, labels: kept, classCount, k };
  },
  async predict({ matrix, labels, classCount, k }, queries, host): Promise<Float32Array[]> {
    return (await nearestRows(matrix, queries, k, host)).map((nearest) => {
      const votes = new Float32Array(classCount);
      for (const { row } of nearest) votes[labels[row]!]!++;
      for (let label = 0; label < classCount; label++) votes[label]! /= nearest.length;
      return votes;
    });
  },
};
