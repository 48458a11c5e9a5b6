import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../../core/lists.ts";
import { fromRows } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import { host } from "../../../platform/threads/context.fixture.ts";
import { expectClose, predicted, problems } from "../problems.fixture.ts";
import peer from "./neighbours.fixture.json" with { type: "json" };
import { nearestNeighbours } from "./neighbours.ts";
import { nearestRows } from "./search.ts";

test.each(Object.keys(problems))("the votes are scikit-learn's: %s", async (name) => {
  expectClose(await predicted(nearestNeighbours, problems[name]), peer.probabilities[name], 1e-6);
});

test("finds what a plain search does, with ties, and with values whose products a float cannot hold exactly", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.constantFrom(0, 1e6),
      fc.integer({ min: 1, max: 30 }),
      async (seed, offset, k) => {
        const random = new Random(seed, "test");
        const draw = (most) =>
          range(1 + random.below(most)).map(() => range(6).map(() => offset + random.below(4) - 1));
        const [known, queries] = [draw(400), draw(200)];
        const expected = queries.map((query) =>
          known
            .map((cells, row) => ({
              row,
              squaredDistance: sum(cells.map((cell, at) => (cell - query[at]) ** 2)),
            }))
            .sort((a, b) => a.squaredDistance - b.squaredDistance)
            .slice(0, k),
        );
        expect(await nearestRows(fromRows(known), fromRows(queries), k, host)).toEqual(expected);
      },
    ),
    { numRuns: 12 },
  ));

test.each([0, 2.5])("k cannot be %s", async (k) => {
  await expect(predicted(nearestNeighbours, problems.dense, { k })).rejects.toThrow(
    "k must be a whole number",
  );
});
