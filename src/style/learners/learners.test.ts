import { describe, expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { largest } from "../../core/vectors.ts";
import { decodeContainer, encodeContainer } from "../../platform/store/container.ts";
import { context, host } from "../../platform/threads/context.fixture.ts";
import { learners } from "./learners.ts";

/** In each of two views, a class has 20 keys of its own among 200 that all share. */
function separable(seed, filesEach) {
  const random = new Random(seed, "test");
  const labels = range(4 * filesEach).map((index) => index % 4);
  const view = (label) =>
    Int32Array.from(
      [...range(20).map((key) => 1000 * (label + 1) + key), ...range(200)].filter(
        () => random.fraction() < 0.5,
      ),
      (key) => Math.imul(key, 0x2545f491),
    );
  return { features: labels.map((label) => [view(label), view(label)]), labels, classCount: 4 };
}

describe.each(learners)("$name", (learner) => {
  const fit = (seed, examples = separable(1, 10)) => learner.fit(examples, { seed }, context);
  const unseen = separable(2, 5);
  const ranked = (scores) => scores.map(({ byClass }) => largest(byClass, 1)[0]);

  test("separates separable data", async () => {
    expect(ranked(await learner.score(await fit(1), unseen.features, host))).toEqual(unseen.labels);
  });

  test("learns from one file a class", async () => {
    const examples = separable(1, 1);
    expect(ranked(await learner.score(await fit(1, examples), examples.features, host))).toEqual(
      examples.labels,
    );
  });

  test("gives the same state for the same seed", async () => {
    expect(encodeContainer(1, await fit(7)).equals(encodeContainer(1, await fit(7)))).toBe(true);
  });

  test("scores alike after saving and loading, and whatever else is in the batch", async () => {
    const state = await fit(1);
    const [, expected] = await learner.score(state, unseen.features, host);
    expect(
      await learner.score(decodeContainer(encodeContainer(1, state)), [unseen.features[1]], host),
    ).toEqual([expected]);
  });

  test("gives finite scores where there are no features to learn from or to score", async () => {
    const nothing = [new Int32Array(0), new Int32Array(0)];
    for (const state of [
      await fit(1),
      await fit(1, { features: range(4).map(() => nothing), labels: range(4), classCount: 4 }),
    ]) {
      for (const { byClass } of await learner.score(state, [nothing, unseen.features[0]], host)) {
        expect([...byClass].map(Number.isFinite)).toEqual([true, true, true, true]);
      }
    }
  });

  test("leaves its examples as they were", async () => {
    const examples = separable(1, 10);
    await fit(1, examples);
    expect(examples).toEqual(separable(1, 10));
  });
});
