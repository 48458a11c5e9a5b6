import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { indicesByValue, mean, pick, range, sum } from "../../../core/lists.ts";
import { configure } from "../../../core/part.ts";
import { Random } from "../../../core/random.ts";
import { context } from "../../../platform/threads/context.fixture.ts";
import { cutBins, MOST_BINS } from "./bins.ts";
import { accuracy, dataset, fit, predictions } from "./data.fixture.ts";
import { extraTrees, randomForest } from "./forest.ts";
import { outOfBagImportance } from "./importance.ts";
import { between, TreeWriter, winnerOf } from "./tree.ts";
import peer from "./trees.fixture.json" with { type: "json" };

const forests = [randomForest, extraTrees];

test.each(peer.forests)(
  "$name agrees with scikit-learn: $settings",
  async ({ name, settings, probabilities }) => {
    const estimator = forests.find((each) => each.name === name);
    const ours = await predictions(estimator, peer.train, { ...settings, trees: 1000 }, peer.test.rows);
    const expected = probabilities.flat();
    expect(mean(ours.flat().map((chance, at) => Math.abs(chance - expected[at])))).toBeLessThan(0.012);
    expect(accuracy(ours, peer.test.labels)).toBeCloseTo(accuracy(probabilities, peer.test.labels), 1);
  },
);

test("a stump has the least Gini impurity of any threshold", async () => {
  const impurity = (sides) =>
    sum(
      sides.map(
        (side) =>
          side.length - sum([...indicesByValue(side).values()].map((own) => own.length ** 2 / side.length)),
      ),
    );
  const cases = fc.array(fc.tuple(fc.integer({ min: -4, max: 4 }), fc.nat(3)), {
    minLength: 2,
    maxLength: 40,
  });
  await fc.assert(
    fc.asyncProperty(cases, fc.integer({ min: 1, max: 3 }), async (pairs, minLeaf) => {
      const examples = { rows: pairs.map(([value]) => [value]), labels: pairs.map(([, label]) => label) };
      const splits = range(9)
        .map((edge) => [...indicesByValue(pairs.map(([value]) => value < edge - 4)).values()])
        .filter((sides) => sides.every((side) => side.length >= minLeaf));
      fc.pre(splits.length > 0);
      const shares = await predictions(randomForest, examples, {
        trees: 1,
        maxDepth: 1,
        minLeaf,
        bootstrap: false,
      });
      expect(sum(shares.map((row, at) => 1 - row[examples.labels[at]]))).toBeCloseTo(
        Math.min(...splits.map((sides) => impurity(sides.map((side) => pick(examples.labels, side))))),
        4,
      );
    }),
    { seed: 1 },
  );
});

describe.each(forests)("$name", (estimator) => {
  // Prediction reads values where growing read bins, so any disagreement between them shows here.
  test.each([
    ["more values than bins", 900, 9, 1],
    ["dense and sparse columns", 400, 300, 0.1],
    ["a few values in each of many columns", 100, 10_000, 0.001],
    ["too much for the cache", 1500, 1500, 0.2],
  ])("one full tree recalls random labels, with %s", async (_, count, columns, density) => {
    const random = new Random(1, "test");
    const cell = () => (random.fraction() < density ? random.fraction() - 0.3 : 0);
    const examples = {
      rows: range(count).map(() => range(columns).map(cell)),
      labels: range(count).map((row) => row % 7),
    };
    const shares = await predictions(estimator, examples, { trees: 1, bootstrap: false });
    expect(shares.map((row) => row.indexOf(1))).toEqual(examples.labels);
  });

  test("a leaf keeps the shares of many rows in a few words", async () => {
    const examples = {
      rows: range(1000).map(() => [1]),
      labels: range(1000).map((row) => Number(row < 250)),
    };
    const settings = { trees: 1, bootstrap: false };
    expect((await fit(estimator, examples, settings)).words.length).toBeLessThan(6);
    const [shares] = await predictions(estimator, examples, settings, [[1]]);
    expect(shares).toEqual([expect.closeTo(0.75, 5), 0.25]);
  });

  test.each([{ trees: 0 }, { minLeaf: 0 }, { maxDepth: 1.5 }])("refuses %o", (settings) => {
    expect(() => configure(estimator, settings)).toThrow(/must be/);
  });
});

test("importance agrees with shuffling each column for scikit-learn's trees", async () => {
  const settings = { ...randomForest.defaults, trees: 1000, bootstrap: false };
  const drops = await outOfBagImportance(dataset(peer.train), settings, 1, context);
  for (const [column, drop] of peer.importance.entries())
    expect(Math.abs(drops[column] - drop)).toBeLessThan(0.008);
  expect([...drops.slice(10)]).toEqual(range(6).fill(0));
});

test("bins rise, hold every value, keep zero apart, and are exact where they can be", () => {
  const values = fc.array(fc.integer({ min: 1, max: 600 }), { maxLength: 900, size: "max" });
  fc.assert(
    fc.property(values, fc.nat(601), (raw, shift) => {
      const sorted = Float32Array.from(raw, (value) => value - shift - 0.5).sort();
      const [lows, highs] = [new Float32Array(MOST_BINS), new Float32Array(MOST_BINS)];
      const bins = range(cutBins(sorted, lows, highs));
      const distinct = [...new Set([...sorted, 0])].sort((one, other) => one - other);
      const held = bins.map((bin) => distinct.filter((value) => value >= lows[bin] && value <= highs[bin]));
      expect(held.flat()).toEqual(distinct);
      expect(held).toContainEqual([0]);
      if (distinct.length < MOST_BINS) expect(bins).toHaveLength(distinct.length);
    }),
    { seed: 1 },
  );
});

test("a threshold parts neighbouring floats", () => {
  expect(between(1 + 2 ** -23, 1 + 2 ** -22)).toBe(1 + 2 ** -23);
});

test("a leaf's winner counts a class that takes several words, and is the lower of equals", () => {
  const writer = new TreeWriter(5);
  writer.leaf(855);
  for (const [label, weight] of [255, 300, 300].entries()) writer.vote(label, weight);
  expect(winnerOf(writer.finish(), 0)).toBe(1);
});
