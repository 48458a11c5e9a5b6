import fc from "fast-check";
import { expect, test } from "vitest";
import { indicesByValue, pick, range, sum } from "../../../../core/lists.ts";
import { context } from "../../../../platform/threads/context.fixture.ts";
import { accuracy, dataset, predictions } from "../data.fixture.ts";
import peer from "../trees.fixture.json" with { type: "json" };
import { c45 } from "./c45.ts";
import { chooseCut, growNodes } from "./growing.ts";
import { pessimisticRate } from "./pruning.ts";

const rootCut = (examples, minLeaf = 2) => growNodes(dataset(examples), minLeaf)[0].split?.cut;

test.each([
  ["humidity", "11110001000101", 0.151, 1],
  ["windy", "01000110001101", 0.048, 0.985],
])("%s gains what it does in Quinlan's weather data", (_, values, gain, splitBits) => {
  const weather = {
    rows: [...values].map((value) => [Number(value)]),
    labels: [..."00111010111110"].map(Number),
  };
  expect(Math.abs(rootCut(weather).gain - gain)).toBeLessThan(0.001);
  expect(rootCut(weather).gain / rootCut(weather).ratio).toBeCloseTo(splitBits, 3);
});

test.each([
  [0, 6, 0.206],
  [0, 9, 0.143],
  [0, 1, 0.75],
  [1, 16, 0.157],
])("%i errors in %i cases have Quinlan's upper limit of %f", (errors, cases, limit) => {
  expect(pessimisticRate(errors, cases)).toBeCloseTo(limit, 3);
});

test("a column's cut has the greatest gain of any threshold", () => {
  const bits = (labels) =>
    sum([...indicesByValue(labels).values()].map(({ length }) => length * Math.log2(labels.length / length)));
  const cases = fc.array(fc.tuple(fc.integer({ min: -4, max: 4 }), fc.nat(2)), {
    minLength: 4,
    maxLength: 40,
  });
  fc.assert(
    fc.property(cases, (pairs) => {
      const labels = pairs.map(([, label]) => label);
      const gainAt = (threshold) => {
        const sides = [...indicesByValue(pairs.map(([value]) => value <= threshold)).values()];
        const left = sum(sides.map((side) => bits(pick(labels, side))));
        return sides.every((side) => side.length >= 2) ? (bits(labels) - left) / labels.length : 0;
      };
      const cut = rootCut({ rows: pairs.map(([value]) => [value]), labels });
      const greatest = Math.max(...range(9).map((edge) => gainAt(edge - 4)));
      expect(cut?.gain ?? 0).toBeCloseTo(greatest, 8);
      expect(gainAt(cut?.threshold ?? 9)).toBeCloseTo(greatest, 8);
    }),
    { seed: 1 },
  );
});

test("the best ratio wins among cuts of at least average gain, and ties go to the lower column", () => {
  const cuts = [
    [0.1, 0.9],
    [0.6, 0.6],
    [0.5, 0.7],
    [0.5, 0.7],
  ].map(([gain, ratio], column) => ({ column, threshold: 0, gain, ratio }));
  expect(chooseCut(cuts).column).toBe(2);
});

test("a split that saves no predicted errors is pruned, and one that does is kept", async () => {
  const examples = (...last) => ({
    rows: range(16).map((row) => [Number(row >= 14)]),
    labels: [...range(14).fill(0), ...last],
  });
  // 14 U(0, 14) + 2 U(1, 2) = 1.32 + 1.80, against 16 U(1, 16) = 2.51.
  expect(await predictions(c45, examples(0, 1), {}, [[1]])).toEqual([[15 / 16, 1 / 16]]);
  expect(await predictions(c45, examples(0, 1), { prune: false }, [[1]])).toEqual([[0.5, 0.5]]);
  // 14 U(0, 14) + 2 U(0, 2) = 1.32 + 1, against 16 U(2, 16) = 3.65.
  expect(await predictions(c45, examples(1, 1), {}, [[1]])).toEqual([[0, 1]]);
});

test("it is about as accurate as scikit-learn's entropy tree", async () => {
  const ours = accuracy(await predictions(c45, peer.train, {}, peer.test.rows), peer.test.labels);
  expect(ours).toBeGreaterThan(peer.entropyTreeAccuracy - 0.05);
});

test("too many values are refused, with a learner that would do", async () => {
  const huge = { matrix: { values: { length: 2e8 } } };
  await expect(c45.fit(huge, c45.defaults, 1, context)).rejects.toThrow(
    /limit is 100,000,000.\nUse the learner forest/,
  );
});
