import fc from "fast-check";
import { expect, test } from "vitest";
import { mean, range, sum } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { macroAuc, placement } from "../outcomes.ts";
import { compareContenders } from "./comparison.ts";
import { holm, signFlipTest } from "./paired-test.ts";

/** `rights` has one list of 0 and 1 for each author. */
const contender = (name, rights) => ({
  name,
  learner: name,
  outcomes: rights.flatMap((own, at) =>
    own.map((right) => ({ author: `a${at}`, ranked: [right ? `a${at}` : "x"], choices: 9 })),
  ),
});

test("the p-value is the share of all ways to flip the signs that are as extreme", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -6, max: 6 }), { maxLength: 9 }), (differences) => {
      const totals = range(2 ** differences.length).map((flips) =>
        sum(differences.map((each, at) => ((flips >> at) & 1 ? -each : each))),
      );
      expect(signFlipTest(differences)).toBeCloseTo(
        mean(totals.map((total) => Number(Math.abs(total) >= Math.abs(sum(differences))))),
        12,
      );
    }),
  );
});

test("Holm's method multiplies by the hypotheses left, and keeps the order", () => {
  expect(holm([0.01, 0.04, 0.03, 0.005])).toEqual([0.03, 0.06, 0.06, 0.02].map((p) => expect.closeTo(p, 12)));
});

test("repeats add no evidence, and three authors never make a difference significant", () => {
  for (const files of [1, 50]) {
    const all = (right) => range(3).map(() => range(files).map(() => right));
    const [worse, best] = compareContenders([contender("worse", all(0)), contender("best", all(1))], 1);
    expect(best.againstBest).toBeUndefined();
    expect(worse.againstBest).toMatchObject({ difference: -1, p: 0.25, adjustedP: 0.25 });
  }
});

test("equal contenders are seldom told apart, though each suits some authors and the best is picked afterwards", () => {
  const random = new Random(1, "test");
  const rights = () =>
    range(30)
      .map(() => random.fraction())
      .map((skill) => range(10).map(() => Number(random.fraction() < skill)));
  const alarms = range(100).map(() =>
    Number(
      compareContenders(
        range(4).map((at) => contender(`m${at}`, rights())),
        1,
      ).some((each) => each.againstBest?.adjustedP < 0.05),
    ),
  );
  expect(mean(alarms)).toBeLessThan(0.1);
});

test("AUC is the mean over authors of the share of pairs in the right order, ties counting half", () => {
  const rows = [
    [0, [0.5, 0.25, 0.25]],
    [0, [0.25, 0.5, 0.25]],
    [1, [0.25, 0.75, 0]],
    [2, [0.375, 0.5, 0.125]],
  ].map(([label, scores]) => ({ label, scores: Float32Array.from(scores) }));
  const outcomes = rows.map(({ label, scores }) => ({
    author: `a${label}`,
    placement: placement(scores[label], label, rows),
  }));
  expect(macroAuc(outcomes)).toBeCloseTo((2.5 / 4 + 1 + 1 / 3) / 3, 12);
});
