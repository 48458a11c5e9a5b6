import fc from "fast-check";
import { expect, test } from "vitest";
import { ratioInWords } from "../../attribution/verification-wording.ts";
import { range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { supportedBound } from "./bounds.ts";
import { likelihoodRatio } from "./ratio.ts";
import { drawTrials } from "./trials.ts";

test("a clean record of n trials supports a ratio of up to n + 1", () => {
  expect(supportedBound([9], [-9], 120)).toBe(2.05);
  expect(supportedBound([9], [-9], 8)).toBe(0.95);
});

test("misleading trials lower the bound, however many trials there are", () => {
  // One in 20 misleads, so no ratio of 20 or more can be trusted.
  expect(supportedBound([9], [9, ...range(19).map(() => -9)], 1e9)).toBe(1.3);
  expect(supportedBound([0], [0], 1e9)).toBe(0);
});

test("the sides of a trial share no file and no task, and have the right authors", () => {
  const person = fc.array(fc.option(fc.nat(4).map(String), { nil: undefined }), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(person, { maxLength: 5 }), fc.nat(), (people, seed) => {
      const population = people.map((tasks, author) => tasks.map((task) => ({ author, task })));
      const draws = drawTrials([population], { known: 2, questioned: 1 }, 20, new Random(seed, "test"));
      for (const [kind, trials] of Object.entries(draws)) {
        for (const {
          known,
          questioned: [file],
        } of trials) {
          expect(known.map((each) => each.author === file.author)).toEqual([
            kind === "same",
            kind === "same",
          ]);
          expect(known.filter((each) => each === file || (each.task && each.task === file.task))).toEqual([]);
        }
      }
    }),
  );
});

test("sets larger than any calibrated are averaged, and the ratio is capped", () => {
  const ratio = { weights: [Math.LN10, 0], bias: 0 };
  const comparison = { sets: [{ known: 1, questioned: 1, ratio, lowest: -2, highest: 3 }] };
  expect(
    likelihoodRatio(comparison, [
      [1, 2],
      [2, 3],
    ]),
  ).toMatchObject({ log10Lr: expect.closeTo(2), capped: false });
  expect(likelihoodRatio(comparison, [[-7]])).toMatchObject({ log10Lr: -2, capped: true });
});

test.each([
  [0.1, /supports neither/],
  [0.99, /about 9 times.*weak support for the same/],
  [2.5, /about 310 times.*moderately strong support for the same/],
  [-1.2, /about 15 times more likely if someone else.*moderate support for a different/],
])("a log ratio of %f in words", (log10Lr, words) => {
  expect(ratioInWords(log10Lr, false)).toMatch(words);
});
