import { indicesByValue, sum } from "../../core/lists.ts";
import type { Stored } from "../../core/stored.ts";
import type { Estimator } from "../../style/learners/estimator.ts";

type Balanced = { readonly classWeights: Float32Array; readonly uneven: Stored };

function isBalanced(state: Stored): state is Balanced {
  return typeof state === "object" && state !== null && "classWeights" in state;
}

/**
 * A learner leans to the authors with most files. This gives it the setting `evenness`: each class's probability is
 * divided by its number of rows to that power.
 */
export function withEvenness(estimator: Estimator): Estimator {
  return {
    ...estimator,
    defaults: { ...estimator.defaults, evenness: 0 },
    objection: ({ evenness, ...settings }) =>
      Number(evenness) > 1 ? "evenness must be from 0 to 1" : estimator.objection?.(settings),
    async fit(data, { evenness, ...settings }, seed, context): Promise<Stored> {
      const uneven = await estimator.fit(data, settings, seed, context);
      if (!evenness) return uneven;
      const classWeights = new Float32Array(data.classCount);
      for (const [label, rows] of indicesByValue(data.labels))
        classWeights[label] = rows.length ** -Number(evenness);
      return { classWeights, uneven };
    },
    async predict(state, matrix, host): Promise<Float32Array[]> {
      if (!isBalanced(state)) return estimator.predict(state, matrix, host);
      return (await estimator.predict(state.uneven, matrix, host)).map((chances) => {
        const weighted = chances.map((chance, label) => chance * state.classWeights[label]!);
        const total = sum(weighted);
        return weighted.map((chance) => chance / total);
      });
    },
  };
}
