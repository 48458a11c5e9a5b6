import { mean } from "../../../core/lists.ts";
import { fromRows } from "../../../core/matrix.ts";
import { largest } from "../../../core/vectors.ts";
import { context, host } from "../../../platform/threads/context.fixture.ts";

export function dataset({ rows, labels }) {
  return { matrix: fromRows(rows), labels: Int32Array.from(labels), classCount: Math.max(...labels) + 1 };
}

export function fit(estimator, examples, settings = {}) {
  return estimator.fit(dataset(examples), { ...estimator.defaults, ...settings }, 1, context);
}

export async function predictions(estimator, examples, settings = {}, rows = examples.rows) {
  const state = await fit(estimator, examples, settings);
  return (await estimator.predict(state, fromRows(rows), host)).map((row) => [...row]);
}

export function accuracy(probabilities, labels) {
  return mean(probabilities.map((row, index) => Number(largest(row, 1)[0] === labels[index])));
}
