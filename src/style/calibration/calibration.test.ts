import fc from "fast-check";
import { expect, test } from "vitest";
import { mean, pick, range, sum } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { fitLogistic } from "./logistic.ts";
import { closedTrial, fitSharpness } from "./probabilities.ts";
import { planRounds } from "./rounds.ts";
import { fitStrangerCurve, thresholdFor } from "./stranger-curve.ts";

test("logistic regression agrees with scikit-learn's, with balanced classes and the same prior", () => {
  const fitted = fitLogistic(
    [
      [2, 1],
      [3, 0],
      [1, 2],
      [0.5, 0.2],
    ],
    [
      [0, 0],
      [1, 1],
      [-1, 2],
      [2, -1],
      [0, 1],
      [-2, 0],
    ],
  );
  expect([...fitted.weights, fitted.bias]).toEqual(
    [1.026961, 0.718732, -1.336974].map((value) => expect.closeTo(value, 4)),
  );
});

test("the sharpness that made the data is found again", () => {
  const random = new Random(1, "test");
  const trials = range(6000).map((index) => {
    const tokens = index % 2 ? 75 : 1200;
    const scores = range(4).map(() => random.fraction());
    const weights = scores.map((score) => Math.exp(8 * Math.sqrt(tokens / 300) * score));
    const draw = random.fraction() * sum(weights);
    const author = weights.findIndex((_, at) => sum(weights.slice(0, at + 1)) > draw);
    return closedTrial(Float32Array.from(scores), scores[author] === Math.max(...scores), tokens);
  });
  const { base, power } = fitSharpness(trials);
  expect(Math.abs(base - 8)).toBeLessThan(0.5);
  expect(Math.abs(power - 0.5)).toBeLessThan(0.06);
});

test.each([
  [8, 8],
  [40, 6],
  [300, 20],
])("%i strangers with %i files each give a threshold that holds for new ones", (people, files) => {
  const random = new Random(people, "test");
  const stranger = () => {
    const resemblance = random.fraction() ** 3;
    return range(files).map(() => resemblance + random.fraction());
  };
  const population = range(2000).flatMap(stranger);
  const rates = range(100).map(() => {
    const threshold = thresholdFor(fitStrangerCurve(range(people).map(stranger)), 0.05);
    return population.filter((confidence) => confidence > threshold).length / population.length;
  });
  expect(mean(rates)).toBeLessThan(0.05);
  expect(mean(rates)).toBeGreaterThan(0.015);
});

test("18 trials cannot support one in twenty, and 19 can", () => {
  const curveOf = (count) => fitStrangerCurve(range(count).map((confidence) => [confidence]));
  expect(thresholdFor(curveOf(18), 0.05)).toBeUndefined();
  expect(thresholdFor(curveOf(19), 0.05)).toBe(18);
});

test("side models never train on a stranger, a held-out file or a held-out task", () => {
  const item = fc.record({
    author: fc.nat(30).map(String),
    task: fc.option(fc.nat(8).map(String), { nil: undefined }),
  });
  fc.assert(
    fc.property(fc.array(item, { minLength: 40, maxLength: 600, size: "max" }), fc.nat(), (items, seed) => {
      for (const { train, known, strangers, heldTasks } of planRounds(items, seed)) {
        const trained = new Set(pick(items, train).map((each) => each.author));
        expect(pick(items, strangers.flat()).filter((each) => trained.has(each.author))).toEqual([]);
        expect(known.filter((index) => train.includes(index) || !trained.has(items[index].author))).toEqual(
          [],
        );
        expect(pick(items, train).filter((each) => heldTasks.has(each.task))).toEqual([]);
      }
    }),
  );
});
