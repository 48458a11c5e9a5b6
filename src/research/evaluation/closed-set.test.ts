import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { scoreClosedSet } from "./closed-set.ts";

const predictions = (actual, named) =>
  [...actual].map((author, at) => ({ author, ranked: [named[at]], choices: 4 }));

test("the confusion matrix [[2, 1], [1, 4]]", () => {
  expect(scoreClosedSet(predictions("aaabbbbb", "aababbbb"), 1)).toMatchObject({
    accuracy: 0.75,
    kappa: expect.closeTo(0.466667, 6),
    chance: 0.25,
    majority: 5 / 8,
  });
});

test("agrees with scikit-learn where a class is never named and another never occurs", () => {
  expect(scoreClosedSet(predictions("aaaabbbccd", "aabcbbacce"), 1)).toMatchObject({
    macroPrecision: expect.closeTo(0.4, 6),
    macroRecall: expect.closeTo(0.433333, 6),
    macroF1: expect.closeTo(0.407619, 6),
    kappa: expect.closeTo(0.452055, 6),
  });
});

test("top 5 stops at the fifth candidate", () => {
  const ranked = [..."abcdef"];
  expect(
    scoreClosedSet(
      [..."aef"].map((author) => ({ author, ranked, choices: 6 })),
      1,
    ).top5,
  ).toBeCloseTo(2 / 3);
});

test("the interval is as wide as the number of authors makes it, however many files they have", () => {
  // 100 authors, half always named and half never: 0.5 ± 1.96 × √(0.25 / 100).
  const all = range(2000).map((at) => ({
    author: `a${at % 100}`,
    ranked: [at % 2 ? `a${at % 100}` : "x"],
    choices: 100,
  }));
  const [low, high] = scoreClosedSet(all, 1).interval;
  expect(Math.abs(low - 0.402)).toBeLessThan(0.015);
  expect(Math.abs(high - 0.598)).toBeLessThan(0.015);
});
