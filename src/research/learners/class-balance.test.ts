import { expect, test } from "vitest";
import { fromRows } from "../../core/matrix.ts";
import { context, host } from "../../platform/threads/context.fixture.ts";
import { estimatorNamed } from "./estimators.ts";

test.each([
  [0, 4 / 5],
  [0.5, 2 / 3],
  [1, 1 / 2],
])(
  "with nothing to go by, an evenness of %d gives the author of four files in five %d",
  async (evenness, chance) => {
    const trees = estimatorNamed("extra-trees");
    const labels = Int32Array.of(0, 0, 0, 0, 1);
    const matrix = fromRows(Array.from(labels, () => [1]));
    const state = await trees.fit(
      { matrix, labels, classCount: 2 },
      { ...trees.defaults, evenness },
      1,
      context,
    );
    expect((await trees.predict(state, matrix, host))[0][0]).toBeCloseTo(chance);
  },
);
