import fc from "fast-check";
import { expect, test } from "vitest";
import { indicesByValue, mean, range, sum } from "../../../../core/lists.ts";
import { fromRows } from "../../../../core/matrix.ts";
import { Random } from "../../../../core/random.ts";
import { host } from "../../../../platform/threads/context.fixture.ts";
import { matchPair, ODDS_SCALE } from "../../../../style/verification/pair-network.ts";
import { randomLinear } from "../perceptron-training.ts";
import { editMatcher, searchMatcher } from "./gallery.ts";
import { dropout } from "./pretraining.ts";
import { embedRows, matchPairs, openSiamese } from "./siamese-network.ts";
import { addPairLoss, drawSameAuthorPairs, trainingPairsOf } from "./training.ts";

const random = new Random(1, "test");
const SIZES = [5, 12, 9, 7, 2];
const weights = SIZES.slice(1).map((outputs, depth) => randomLinear(SIZES[depth], outputs, random));
const matrix = fromRows(range(100).map(() => range(5).map(() => 4 * random.fraction() - 2)));
const siamese = await openSiamese(weights, matrix, host);
const vectors = embedRows(siamese);

test("the gradient through both twins is the slope of the loss", async () => {
  const own = await openSiamese(weights, matrix, host);
  const loss = () => addPairLoss(own, range(6), trainingPairsOf([0, 1, 2]));
  loss();
  const gradients = own.network.layers.map(({ gradient }) => gradient.slice());
  for (const [depth, layer] of own.network.layers.entries()) {
    const misses = range(layer.inputs + 1).map((input) => {
      const cell = input * layer.width + (input % layer.outputs);
      const start = layer.weights[cell];
      const [up, down] = [1e-3, -1e-3].map((step) => {
        layer.weights[cell] = start + step;
        return loss();
      });
      layer.weights[cell] = start;
      return Math.abs((up - down) / 2e-3 - gradients[depth][cell]);
    });
    expect(sum(gradients[depth].map(Math.abs))).toBeGreaterThan(0.1);
    expect(Math.max(...misses)).toBeLessThan(2e-3);
  }
});

test("a pair matches alike either way round, with the kernels or without", () => {
  const pairs = range(99).map((at) => [vectors[at], vectors[at + 1]]);
  expect(matchPairs(siamese, pairs)).toEqual(
    pairs.map(([left, right]) => expect.closeTo(matchPair(weights, [right, left]), 5)),
  );
});

test("an author's score is of their mean probability, and those past the shortlist come last", () => {
  const labels = range(80).map((file) => file % 40);
  const state = editMatcher({ weights, embeddings: new Float32Array(0) }, [], vectors.slice(0, 80), labels);
  const [{ byClass, nearest }] = searchMatcher(siamese, state, [vectors[99]]);
  const chance = (odds) => 1 / (1 + Math.exp(-odds));
  const tried = range(40).filter((label) => nearest[label] >= 0);
  expect(tried).toHaveLength(32);
  for (const label of tried) {
    const chances = [label, label + 40].map((file) =>
      chance(matchPair(weights, [vectors[99], vectors[file]])),
    );
    expect(chance(ODDS_SCALE * byClass[label])).toBeCloseTo(mean(chances), 5);
    expect(nearest[label]).toBe(chances[1] > chances[0] ? label + 40 : label);
  }
  const lowest = Math.min(...tried.map((label) => byClass[label]));
  expect(Math.max(...byClass.filter((_, label) => nearest[label] < 0))).toBeLessThanOrEqual(lowest);
});

test("pairs are half same and half different, rightly labelled, and never of a file with itself", () =>
  fc.assert(
    fc.property(fc.array(fc.nat(4), { maxLength: 30 }), fc.nat(), (authors, seed) => {
      const couples = drawSameAuthorPairs(Int32Array.from(authors), new Random(seed, "test"));
      const files = couples.flat();
      expect(new Set(files).size).toBe(
        sum([...indicesByValue(authors).values()].map((own) => own.length & ~1)),
      );
      const trainingPairs = trainingPairsOf(couples.map(([file]) => authors[file]));
      expect(2 * sum(trainingPairs.map(([, , same]) => same))).toBe(trainingPairs.length);
      for (const [left, right, same] of trainingPairs) {
        expect(files[left]).not.toBe(files[right]);
        expect(Number(authors[files[left]] === authors[files[right]])).toBe(same);
      }
    }),
  ));

test("dropout silences its share of the units, and keeps their mean", () => {
  const activations = new Float32Array(20_000).fill(1);
  dropout(0.2, random)({ activations, width: 200 }, 100);
  expect(activations.filter((each) => each === 0).length / 20_000).toBeCloseTo(0.2, 1);
  expect(sum(activations) / 20_000).toBeCloseTo(1, 1);
});
