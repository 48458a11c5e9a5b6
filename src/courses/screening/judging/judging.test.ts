import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mean, range } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { normalQuantile, weightedMedian, wilsonInterval } from "../../../core/statistics.ts";
import { ceilingFor } from "./ceiling.ts";
import { findOddWork } from "./history.ts";
import { fitSpread, honestThreshold, log10RatioOf, rateForEach } from "./honest-model.ts";
import { judge } from "./verdict.ts";

const random = new Random(7, "scores");
const normal = () =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
/** Logistic on the scale asinh(0.4 x) / 0.4, by inverting its distribution function. */
function honestScore(expected, spread) {
  const chance = random.fraction();
  const offset = ((spread * Math.sqrt(3)) / Math.PI) * Math.log(chance / (1 - chance));
  return Math.sinh(Math.asinh(0.4 * expected) + 0.4 * offset) / 0.4;
}
const impostors = range(200).map(normal);
const styleScore = (score, student = 0, expected = 4.5) => ({
  sample: { student },
  score,
  expected,
  impostors,
});

test("Wilson's interval matches Newcombe's (1998) example", () => {
  const [low, high] = wilsonInterval(81 / 263, 263, 1.96);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(["0.2553", "0.3662"]);
});

test("a weighted median", () => {
  expect(weightedMedian([4, 1, 3, 2], [1, 1, 1, 1])).toBe(2.5);
  expect(weightedMedian([-9, 1, 2, 3], [0, 1, 1, 1])).toBe(2);
  expect(weightedMedian([5], [1])).toBe(5);
});

test("the normal quantiles are those of the tables", () => {
  expect(normalQuantile(0.025)).toBeCloseTo(-1.96, 1);
  expect(normalQuantile(0.001) / -3.09).toBeCloseTo(1, 1.5);
});

describe("the threshold", () => {
  const honest = range(8000).map((student) => styleScore(honestScore(4.5, 1.1), student));
  const marked = (trials, spread, rate) =>
    mean(trials.map(({ score }) => Number(score < honestThreshold(4.5, spread, rate))));

  test.each([0.005, 0.01, 0.02])("marks %f of honest work", (rate) => {
    expect(marked(honest, fitSpread(honest, honest.length, 0), rate) / rate).toBeCloseTo(1, 0.4);
  });

  test("hardly moves when a twentieth of earlier work is in other hands", () => {
    const tainted = [...honest, ...range(400).map(() => styleScore(normal()))];
    expect(fitSpread(tainted, tainted.length, 0.05)).toBeCloseTo(1.1, 1);
    expect(fitSpread(tainted, tainted.length, 0)).toBeGreaterThan(1.35);
  });

  test("comes down for honest work that falls far short, but not for work in other hands", () => {
    const steady = range(3000).map((index) => styleScore(honestScore(9, 0.8), index % 500, 9));
    const adding = (score) => [...steady, ...range(200).map((index) => styleScore(score(), index, 9))];
    expect(ceilingFor(adding(normal), 0.8, 0.02)).toBe(2);
    expect(ceilingFor(adding(normal), 0.8, 0.02, true)).toBe(0);
    expect(ceilingFor(steady.slice(0, 40), 0.8, 0.02, true)).toBe(2);
    // Of 3,200, 2% and a standard error are 73: the lowest 37% of those between 0.5 and 2.
    expect(
      ceilingFor(
        adding(() => 0.5 + 1.5 * random.fraction()),
        0.8,
        0.02,
      ),
    ).toBeCloseTo(1.05, 0.5);
  });
});

test("rates for each of eight assignments add up to the rate for the course", () => {
  expect(rateForEach(0.02, 8)).toBeCloseTo(0.0025222, 6);
});

test("the ratio rises with the score, and no one is marked on a ratio in their favour", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(
      between(-4, 12),
      between(0.1, 15),
      between(0.3, 2),
      between(0.001, 0.5),
      (score, expected, spread, rate) => {
        expect(log10RatioOf({ score: score + 0.1, expected }, spread)).toBeGreaterThan(
          log10RatioOf({ score, expected }, spread),
        );
        const { verdict, log10Lr } = judge(
          [{ ...styleScore(score, 0, expected), spread, ceiling: 2 }],
          rate,
          30,
        );
        if (verdict === "review") expect(log10Lr).toBeLessThanOrEqual(0);
        expect(Math.abs(log10Lr)).toBeLessThanOrEqual(Math.log10(31));
      },
    ),
  );
});

test("where no one's style shows, no one is called consistent", () => {
  expect(judge([{ ...styleScore(0.5, 0, 0.3), spread: 1, ceiling: 2 }], 0.02, 30).verdict).toBe(
    "not-enough-evidence",
  );
});

describe("odd work", () => {
  const works = (count) => range(count).map((assignment) => ({ assignment, tokens: 500, trusted: false }));
  const scored = (own, scores) =>
    new Map(own.flatMap((work, index) => (index in scores ? [[work, styleScore(scores[index])]] : [])));
  const odd = (own, parts, toOthers, toTrusted = []) =>
    findOddWork(own, parts, { toOthers: scored(own, toOthers), toTrusted: scored(own, toTrusted) }, 0.9).map(
      ({ assignment }) => assignment,
    );

  test("is the one most unlike the rest, even if it is the most like the questioned work", () => {
    expect(odd(works(4), [0, 0, 0, 1], [4, 1, 5, -0.5])).toEqual([3]);
    expect(odd(works(3), [0, 0, 1], [4, 3, 5])).toEqual([]);
  });

  test("is, of two that differ, the one outnumbered", () => {
    expect(odd(works(2), [0.4, 0], [0, 0.2])).toEqual([1]);
  });

  test("is all that is unlike trusted work", () => {
    const own = [...works(3), { assignment: 3, tokens: 500, trusted: true }];
    expect(odd(own, [1, 1, 1, 0], [5, 5, 5, 0], [0, -1, 4])).toEqual([0, 1]);
  });
});
