import { expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { scoreUnseenPairs } from "./pairs.ts";
import { withUnseenPairs } from "./unseen-pairs.ts";

test("pairs are of authors kept out of training, and never of one task", () => {
  const works = (task) =>
    range(10).map((author) => ({ author: `a${author}`, task, digest: `${author}${task}` }));
  const again = works("x").map((work) => ({ ...work, digest: `${work.digest} again` }));
  const trial = { train: [...works("y"), ...works("z"), ...again], test: works("x"), strangers: [], seed: 1 };
  const paired = withUnseenPairs(range(5).fill(trial), 1);
  expect(new Set(paired.flatMap(({ strangers }) => strangers.map(({ author }) => author))).size).toBe(10);
  for (const { train, strangers, same, different, allDifferent } of paired) {
    expect(train).toHaveLength(24);
    expect(train.filter(({ author }) => strangers.some((each) => each.author === author))).toEqual([]);
    expect([same.length, different.length, allDifferent]).toEqual([4, 4, 4]);
  }
});

test("all-pairs accuracy weighs the two kinds of pair as often as they occur", () => {
  const scored = { targets: [3, 2, 1, -1], others: [1.5, -2] };
  const basis = { authors: ["a", "a", "b", "b"], alwaysDifferent: 0.9, seed: 1 };
  expect(scoreUnseenPairs("m", [scored], basis)).toMatchObject({
    auc: 6 / 8,
    aucInterval: [0.5, 1],
    balancedAccuracy: (0.75 + 0.5) / 2,
    allPairsAccuracy: expect.closeTo(0.1 * 0.75 + 0.9 * 0.5),
  });
});
