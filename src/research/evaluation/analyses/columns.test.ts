import fc from "fast-check";
import { expect, test } from "vitest";
import { mean, range } from "../../../core/lists.ts";
import { denseRow, fromRows } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import { entropy, informationGain } from "./information-gain.ts";
import { permutationLosses } from "./permutation.ts";

const dataset = (rows, labels) => ({
  matrix: fromRows(rows),
  labels: Int32Array.from(labels),
  classCount: Math.max(...labels) + 1,
});

test("information gain on Abdullah's home buyers", () => {
  const buyers = dataset(
    [
      [2, 0],
      [0, 2],
      [1, 1],
      [2, 2],
      [1, 0],
    ],
    [0, 1, 1, 1, 0],
  );
  expect(entropy(buyers)).toBeCloseTo(0.971, 3);
  expect(informationGain(buyers)).toEqual([expect.closeTo(0.171, 3), expect.closeTo(0.971, 3)]);
});

test("ten bins of equal frequency tell log2(10) bits, however skewed the values", () => {
  expect(
    informationGain(
      dataset(
        range(100).map((at) => [1.5 ** at]),
        range(100),
      ),
    )[0],
  ).toBeCloseTo(Math.log2(10), 9);
});

test("gain depends on the order of the values alone, wherever zero falls", () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.nat(3)), { minLength: 1, maxLength: 60 }),
      (cells) => {
        const data = dataset(
          cells.map(([value]) => [value, value + 100]),
          cells.map(([, label]) => label),
        );
        const [sparse, dense] = informationGain(data);
        expect(sparse).toBeCloseTo(dense, 9);
        expect(sparse).toBeLessThanOrEqual(entropy(data) + 1e-9);
      },
    ),
  );
});

test("shuffling the one column that a model of two classes reads costs half its accuracy, and another nothing", async () => {
  const labels = range(200).map((row) => row % 2);
  const predict = async (matrix) =>
    range(matrix.rows)
      .map((row) => denseRow(matrix, row)[1])
      .map((cell) => Float32Array.of(1 - cell, cell));
  const matrix = fromRows(labels.map((label) => [label, label]));
  const [unread, read] = await permutationLosses(
    { matrix, labels, predict },
    [0, 1],
    5,
    new Random(1, "test"),
  );
  expect(mean([...unread.accuracy])).toBe(0);
  expect(mean([...read.accuracy])).toBeCloseTo(0.5, 1);
  expect(read.probability).toEqual(read.accuracy);
});
