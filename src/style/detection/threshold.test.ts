import { expect, test } from "vitest";
import { mean, range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { Reference } from "./reference.ts";
import { judgeSubmission } from "./submissions.ts";
import { peopleNeeded, rankFor, rateAtWorst, scoreAtRank } from "./threshold.ts";

test("2% takes 49 people, as 1 / (n + 1) may not pass it", () => {
  expect([peopleNeeded(0.02), peopleNeeded(0.05), peopleNeeded(0.03)]).toEqual([49, 19, 33]);
  expect([48, 49, 200, 999].map((people) => rankFor(people, 0.02))).toEqual([0, 1, 4, 20]);
});

test("the rank is lowered until twice the rate is unlikely", () => {
  // Of 100 at 4%, fewer than two pass with chance 0.96^100 + 4 × 0.96^99 = 0.087.
  expect(rankFor(100, 0.02)).toBe(1);
  // Wilks's 59 samples for 95% at 95%.
  expect(rateAtWorst(1, 59)).toBeCloseTo(1 - 0.05 ** (1 / 59), 5);
});

test("one person's files share a vote", () => {
  const many = range(10).map((index) => ({ person: "wren", score: 10 + index }));
  const others = range(5).map((score) => ({ person: `p${score}`, score }));
  expect([1, 2, 3].map((rank) => scoreAtRank([...many, ...others], rank))).toEqual([19, 4, 3]);
});

// People score from 0 to 1, and the model's machines 2.
const heldOut = {
  fingerprints: [],
  kinds: range(200).map(() => "c"),
  sides: Uint8Array.from(range(200), (file) => file % 2),
  scores: Float32Array.from(range(200), (file) => 2 * (file % 2)),
  weights: new Float32Array(200).fill(1),
};
let made = 0;
const file = (score, tokens = 100) => ({ fingerprint: `${made++}`, tokens, kind: "c", setting: "c", score });

test.each([
  ["one file", 1, 0],
  ["nine unrelated files", 9, 0],
  ["three files that are alike", 3, 1],
  ["nine files, most of them alike", 9, 0.6],
])("a student with %s is marked at most 2% of the time", (_, count, alike) => {
  const random = new Random(1, "test");
  const marked = range(50).flatMap(() => {
    const reference = new Reference(
      heldOut,
      range(200).map(() => file(random.fraction())),
    );
    return range(40).map(() => {
      const habit = random.fraction();
      const files = range(count).map((index) => file(index < alike * count ? habit : random.fraction()));
      return Number(judgeSubmission(files, reference, 0.02).verdict === "machine");
    });
  });
  // Two standard errors above 2%.
  expect(mean(marked)).toBeLessThan(0.027);
});

test("a submission goes by most of its files, and has no score without a verdict", () => {
  const reference = new Reference(
    heldOut,
    range(200).map((index) => file(index / 200)),
  );
  const judged = (...scores) =>
    judgeSubmission(
      scores.map((score) => file(score)),
      reference,
      0.02,
    );
  expect(judged(2, 3, 0)).toMatchObject({ verdict: "machine", score: 2 });
  expect(judged(2, 0.5, 0)).toMatchObject({ verdict: "not-flagged", score: 0.5 });
  for (const undecided of [judged(2, 0), judged(), judgeSubmission([file(2, 5)], reference, 0.02)])
    expect(undecided).toEqual({ verdict: "not-enough-evidence", reason: expect.any(String) });
});

test("where scores rise with length, the longest files do not bear all the false alarms", () => {
  const random = new Random(1, "test");
  const longer = (tokens) => file(tokens / 1000 + 0.01 * random.fraction(), tokens);
  const reference = new Reference(
    heldOut,
    range(200).map((index) => longer(100 + 4 * index)),
  );
  const verdicts = [950, 1100, 1300, 5000].map(
    (tokens) => judgeSubmission([longer(tokens)], reference, 0.02).verdict,
  );
  expect(verdicts).not.toContain("machine");
});

test("where people score as the machines did, nobody is given the verdict not-flagged", () => {
  const reference = new Reference(
    heldOut,
    range(200).map((index) => file(2 + index / 200)),
  );
  for (const score of [0, 9])
    expect(judgeSubmission([file(score)], reference, 0.02).reason).toMatch(/cannot separate/);
});
