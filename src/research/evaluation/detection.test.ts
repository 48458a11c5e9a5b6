import fc from "fast-check";
import { expect, test } from "vitest";
import { mean } from "../../core/lists.ts";
import { areaUnderCurve, cllr, equalErrorRate, minimumCllr } from "./detection.ts";
import { reliabilityOf } from "./reliability.ts";

const scores = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 1 });
const trials = fc.record({ targets: scores, others: scores });

test("the area is the share of pairs in the right order", () => {
  fc.assert(
    fc.property(trials, (scored) => {
      const pairs = scored.targets.flatMap((target) =>
        scored.others.map((other) => (Math.sign(target - other) + 1) / 2),
      );
      expect(areaUnderCurve(scored)).toBeCloseTo(mean(pairs), 9);
    }),
  );
});

test.each([
  [[3, 4], [1, 2], 0],
  [[1, 2], [3, 4], 1],
  [[1, 1], [1], 0.5],
  [[2, 5, 6, 7], [0, 1, 3, 1], 0.25],
])("equal error rate of %j against %j", (targets, others, expected) => {
  expect(equalErrorRate({ targets, others })).toBeCloseTo(expected);
});

test("Cllr is 1 for ratios of 1, and log2(1.1) for right ratios of 10", () => {
  expect(cllr({ targets: [0], others: [0, 0] })).toBe(1);
  expect(cllr({ targets: [1], others: [-1] })).toBeCloseTo(0.137504, 6);
});

test("the minimum Cllr pools what is out of order, and never passes Cllr or 1", () => {
  // The middle two trials pool to a ratio of 1, and each is half of its kind.
  expect(minimumCllr({ targets: [1, 3], others: [0, 2] })).toBeCloseTo(0.5);
  fc.assert(fc.property(trials, (scored) => minimumCllr(scored) <= Math.min(1, cllr(scored)) + 1e-9));
});

test("calibration error weighs each bin by its size", () => {
  const forecasts = [
    [1, true],
    [0.9, true],
    [0.95, false],
    [0.25, false],
  ].map(([probability, happened]) => ({ probability, happened }));
  expect(reliabilityOf(forecasts).calibrationError).toBeCloseTo((3 * (0.95 - 2 / 3) + 0.25) / 4);
});
