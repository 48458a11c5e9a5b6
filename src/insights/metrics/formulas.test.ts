import fc from "fast-check";
import { expect, test } from "vitest";
import { correlation } from "./correlation.ts";
import { maintainabilityIndices, scoresOf } from "./formulas.ts";
import { PUBLISHED_METRICS } from "./measure.ts";

const publishedVector = (scores) => PUBLISHED_METRICS.map((name) => scores[name] ?? 0);

// The counts of eight listings in Abdullah (2025), and the figures that follow from them.
test.each([
  ["2.1", [12, 2, 9, 2, 4, 5, 6, 13], [1, 19.6096, 60.2286, 5.2, 313.1886, 66.0358, 0.5667, 80.1931], true],
  [
    "2.2",
    [19, 5, 14, 4, 6, 5, 9, 20],
    [0, 27.1194, 100.3235, 12, 1203.8822, 57.5535, 0.4771, 57.5535],
    false,
  ],
  [
    "5.1",
    [32, 5, 25, 5, 8, 9, 30, 26],
    [2, 52.5293, 228.8979, 11.5556, 2645.0426, 51.9714, 0.4331, 64.4503],
    false,
  ],
  [
    "5.2",
    [26, 4, 20, 5, 8, 9, 15, 24],
    [2, 52.5293, 159.4111, 10.6667, 1700.3845, 55.2571, 0.4608, 68.9333],
    false,
  ],
  [
    "5.3",
    [18, 3, 13, 4, 8, 9, 13, 21],
    [2, 52.5293, 138.9737, 9.3333, 1297.0882, 59.739, 0.4993, 75.7025],
    true,
  ],
  [
    "D.2",
    [34, 3, 28, 5, 10, 17, 18, 42],
    [3, 102.7061, 285.2933, 12.3529, 3524.2107, 51.1029, 0.425, 65.6099],
    false,
  ],
  [
    "D.1",
    [37, 8, 18, 6, 3, 15, 15, 27],
    [11, 63.3582, 175.1369, 2.7, 472.8695, 53.6242, 0.5031, 75.7184],
    true,
  ],
  [
    "D.3",
    [49, 15, 27, 5, 13, 21, 36, 81],
    [7, 140.3444, 595.2332, 25.0714, 14923.3455, 46.0491, 0.3764, 63.6588],
    false,
  ],
])("listing %s", (_, [loc, blank, lloc, cyclomatic, n1, n2, N1, N2], figures, compliant) => {
  const scores = scoresOf({ loc, blank, lloc, cyclomatic, n1, n2, N1, N2 } as never);
  const [comments, length, volume, difficulty, effort, index, quality, radon] = figures;
  const expected = [
    loc,
    blank,
    cyclomatic,
    n1! + n2!,
    length,
    lloc,
    comments,
    volume,
    difficulty,
    effort,
    index,
    quality,
    radon,
  ];
  expect([...publishedVector(scores), scores.radonMaintainability]).toEqual(
    expected.map((value) => expect.closeTo(value!, 3.7)),
  );
  expect(scores.compliant).toBe(compliant);
});

test.each([
  [1000, 10, 100, 25, 38.0106, 59.1787],
  [1000, 10, 100, 0, 34.021, 34.021],
  [1e6, 200, 5000, 0, 0, 0],
  [2, 1, 2, 50, 96.8156, 100],
])(
  "the index at volume %d, complexity %d, %d lines and %d%% comments",
  (volume, cyclomatic, loc, commentPercent, published, radon) => {
    expect(maintainabilityIndices({ volume, cyclomatic, loc, commentPercent })).toEqual({
      published: expect.closeTo(published, 3.7),
      radon: expect.closeTo(radon, 3.7),
    });
  },
);

test("quality is from 0 to 1, or missing just where there is no code, operator or operand", () => {
  const count = fc.nat(40);
  fc.assert(
    fc.property(
      fc.tuple(count, count, count, count, count, count, count),
      ([blank, lloc, other, cyclomatic, n1, n2, more]) => {
        const scores = scoresOf({
          loc: blank + lloc + other,
          blank,
          lloc,
          cyclomatic,
          n1,
          n2,
          N1: n1,
          N2: n2 && n2 + more,
        });
        expect(publishedVector(scores).every(Number.isFinite)).toBe(true);
        expect(scores.compliant === null).toBe(lloc * n1 * n2 === 0);
        expect(Math.abs((scores.quality ?? 0) - 0.5)).toBeLessThanOrEqual(0.5);
      },
    ),
  );
});

test("Pearson's r", () => {
  // Deviations −1, 0, 1 and −1, 1, 0: 1 / √(2 · 2).
  expect(correlation([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5);
  expect(correlation([1, 2, 3], [0.1, 0.1, 0.1])).toBeUndefined();
});
