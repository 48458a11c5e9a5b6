import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { mean, pick, range, spans } from "../../core/lists.ts";
import { denseRow, fromRows } from "../../core/matrix.ts";
import { Random } from "../../core/random.ts";
import { host } from "../../platform/threads/context.fixture.ts";
import { cramersV } from "./confounds.ts";
import { foldsByAuthor, shuffledGroups } from "./design.ts";
import { effectOf } from "./effects.ts";
import { openRidges } from "./many-ridges.ts";
import { leastMarginOf } from "./model.ts";
import { balancedAccuracyOf, permutationTest, scoreGroups } from "./scores.ts";
import { withinAuthorRows } from "./within-authors.ts";

function tested(authorOf: number[], groupOf: number[]) {
  return { authorOf, groupOf, groupCount: 2, folds: [{ train: [], test: range(authorOf.length) }] };
}

test("scores follow the confusion matrix", () => {
  const scores = scoreGroups(tested(range(8), [0, 0, 0, 1, 1, 1, 1, 1]), [0, 0, 1, 0, 1, 1, 1, 1], 1);
  expect(scores.confusion).toEqual([
    [2, 1],
    [1, 4],
  ]);
  expect(scores.accuracy).toBe(0.75);
  for (const score of [scores.balancedAccuracy, scores.macroPrecision, scores.macroF1])
    expect(score).toBeCloseTo((2 / 3 + 4 / 5) / 2);
});

test("more files by the same authors do not narrow the interval, and a perfect score still has one", () => {
  const scoreWith = (files: number, isRight: (author: number) => boolean) => {
    const authorOf = range(20 * files).map((file) => file % 20);
    const predicted = authorOf.map((author) => (isRight(author) ? author % 2 : 1 - (author % 2)));
    const design = tested(
      authorOf,
      authorOf.map((author) => author % 2),
    );
    return { ...balancedAccuracyOf(design, predicted), ...scoreGroups(design, predicted, 1) };
  };
  // Each group's recall has the variance 0.7 × 0.3 ÷ 9, and their mean half of it.
  for (const files of [1, 30])
    expect(scoreWith(files, (author) => author < 14).variance).toBeCloseTo(0.21 / 18, 10);
  // Wilson's lower bound for 20 of 20 is 20 ÷ (20 + 1.96²).
  expect(scoreWith(5, () => true).interval[0]).toBeCloseTo(0.8389, 4);
});

test("p counts ties and the real labels, and the inflation is the ratio of real to claimed variance", () => {
  const shuffled = [0.4, 0.6, 0.4, 0.6].map((value) => ({ value, variance: 0.005, trials: 20 }));
  expect(permutationTest(0.6, shuffled, 0.5)).toMatchObject({ p: 3 / 5, inflation: expect.closeTo(2) });
  expect(permutationTest(0.7, shuffled, 0.5).p).toBe(1 / 5);
});

test("folds keep authors whole and test every group, and shuffles keep each author's files in one group", () => {
  const authors = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 30, maxLength: 50 });
  fc.assert(
    fc.property(authors, fc.integer({ min: 2, max: 10 }), fc.nat(), (files, count, seed) => {
      const authorOf = files.flatMap((own, author) => range(own).map(() => author));
      const labelling = { authorOf, groupOf: authorOf.map((author) => author % 3), groupCount: 3 };
      const folds = foldsByAuthor(labelling, count, seed);
      expect(folds.flatMap((fold) => fold.test).sort((a, b) => a - b)).toEqual(range(authorOf.length));
      const shuffled = shuffledGroups({ ...labelling, folds }, new Random(seed, "test"));
      expect(new Set(authorOf.map((author, file) => `${author} ${shuffled[file]}`)).size).toBe(files.length);
      for (const fold of folds) {
        const trained = new Set(pick(authorOf, fold.train));
        expect(pick(authorOf, fold.test).filter((author) => trained.has(author))).toEqual([]);
        for (const groupOf of [labelling.groupOf, shuffled])
          expect(new Set(pick(groupOf, fold.test)).size).toBe(3);
      }
    }),
    { numRuns: 30 },
  );
});

test("Cliff's delta is the mean sign over all pairs", () => {
  const values = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 2 });
  fc.assert(
    fc.property(values, values, (own, others) => {
      const { effect, interval } = effectOf(own, others);
      expect(effect).toBeCloseTo(mean(own.flatMap((a) => others.map((b) => Math.sign(a - b)))));
      expect(interval[0] <= effect && effect <= interval[1]).toBe(true);
    }),
  );
});

test("z and V agree with SciPy", () => {
  // mannwhitneyu(use_continuity=False, method="asymptotic"), and chi2_contingency with Bergsma's formula.
  expect(effectOf([1, 2, 2, 3, 5, 8, 8], [0, 1, 1, 2, 3, 4]).z).toBeCloseTo(1.521039, 5);
  expect(
    cramersV([
      [30, 10],
      [15, 25],
      [5, 15],
    ]),
  ).toBeCloseTo(0.395446, 5);
  expect(
    cramersV([
      [10, 20],
      [30, 60],
    ]),
  ).toBe(0);
});

test("margins are too small as long as they do no better than chance", () => {
  const files = (rights: string) =>
    [...rights].flatMap((mark, margin) =>
      [0, 1].map((group) => ({ group, margin: margin + 1, isRight: mark === "+" })),
    );
  expect(leastMarginOf(files("+-+-++++-+"), 2)).toBe(4);
  expect(leastMarginOf(files("++++"), 2)).toBe(0);
});

const near = (matrix: Matrix) => matrix.to1DArray().map((value) => expect.closeTo(value, 3));

function draw(rows: number, columns: number, purpose: string) {
  const random = new Random(1, purpose);
  return range(rows).map(() => range(columns).map(() => random.fraction() - 0.5));
}

test.each([1, 2])(
  "ridge regressions in %i blocks are the mean of the normal equations' answers",
  async (count) => {
    const [rows, values, unseen] = [draw(300, 5, "rows"), draw(300, 40, "values"), draw(3, 5, "unseen")];
    const parts = spans(300, 300 / count).map(([start, end]) => range(end).slice(start));
    const exact = Matrix.zeros(5, 40);
    for (const part of parts) {
      const x = new Matrix(pick(rows, part));
      const y = new Matrix(pick(values, part)).mulRow(0, 0);
      exact.add(
        solve(
          x
            .transpose()
            .mmul(x)
            .add(Matrix.eye(5).mul(2 / count)),
          x.transpose().mmul(y),
        ).div(count),
      );
    }
    const blocks = parts.map((part) => ({
      matrix: fromRows(pick(rows, part)),
      subjects: [undefined, ...part.slice(1)],
    }));
    const ridges = await openRidges(blocks, 2, fromRows(unseen), host);
    const targets = range(40).map((target) => (row: number) => values[row]![target]!);
    expect([...ridges.weights(targets)]).toEqual(near(exact));
    expect(ridges.predictions(targets, () => {}).flatMap((row) => [...row])).toEqual(
      near(new Matrix(unseen).mmul(exact)),
    );
  },
);

test.each([[[1, 1, 1]], [[2, 1, 4]], [range(40).map((author) => 1 + (author % 4))]])(
  "with few columns, the rows within authors give their whole scatter",
  async (sizes) => {
    const authors = sizes.map((size, author) => new Matrix(draw(size, 6, `${author}`)));
    const residuals = new Matrix(authors.flatMap((own) => own.clone().center("column").to2DArray()));
    const found = await withinAuthorRows(
      fromRows(authors.flatMap((own) => own.to2DArray())),
      sizes,
      0.5,
      1,
      host,
    );
    const rows = new Matrix(range(found.rows).map((row) => [...denseRow(found, row)]));
    expect(rows.transpose().mmul(rows).to1DArray()).toEqual(
      near(residuals.transpose().mmul(residuals).div(4)),
    );
  },
);
