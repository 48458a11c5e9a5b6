import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mean, range } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { dot, normalise } from "../../core/vectors.ts";
import { host } from "../../platform/threads/context.fixture.ts";
import { LayoutCounts, layoutOf } from "../../style/vectors/layout.ts";
import { agreementOf } from "./agreement.ts";
import { averageLinkage, cutInto } from "./linkage.ts";
import { placeDiscs, seedAround } from "./map.ts";
import { PairMatrix, pairProducts } from "./pairs.ts";

describe("agreement", () => {
  test.each([
    ["aaabbbccd", [0, 0, 1, 1, 1, 2, 2, 2, 2], 0.16101694915254236],
    ["aabb", [0, 1, 0, 1], -0.5],
    ["abc", [0, 1, 2], 1],
    ["aaa", [0, 1, 2], 0],
    ["aaa", [0, 0, 0], 1],
  ])("the Rand index of %s and %j is scikit-learn's", (authors, groups, expected) => {
    expect(agreementOf([...authors], groups).adjustedRand).toBeCloseTo(expected, 12);
  });

  test("B-cubed is the mean over files that defines it", () => {
    const labelled = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat(3)), { minLength: 2 });
    fc.assert(
      fc.property(labelled, (files) => {
        const overlap = (side: 0 | 1) =>
          mean(
            files.map((file) =>
              mean(
                files
                  .filter((other) => other[side] === file[side])
                  .map((other) => Number(`${other}` === `${file}`)),
              ),
            ),
          );
        const { precision, recall } = agreementOf(
          files.map(([author]) => author),
          files.map(([, group]) => group),
        );
        expect(precision).toBeCloseTo(overlap(1), 10);
        expect(recall).toBeCloseTo(overlap(0), 10);
      }),
    );
  });
});

test("pair products match plain ones, across blocks", async () => {
  const random = new Random(1, "test");
  const vectors = range(71).map(() => Float32Array.from(range(64), () => random.fraction() - 0.5));
  for (const vector of vectors) normalise(vector);
  const pairs = await pairProducts(vectors, host);
  const errors = vectors.flatMap((one, a) =>
    range(a).map((b) => Math.abs(pairs.get(a, b) - dot(one, vectors[b]!))),
  );
  expect(Math.max(...errors)).toBeLessThan(1e-3);
});

describe("average linkage", () => {
  test("gives the parts that joining the closest two, again and again, gives", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 14 }), fc.nat(), fc.nat(), (count, seed, wanted) => {
        const random = new Random(seed, "test");
        const table = range(count).map(() => range(count).map(() => random.fraction()));
        const similarity = (a: number, b: number) => table[Math.max(a, b)]![Math.min(a, b)]!;
        const pairs = new PairMatrix(count);
        for (const a of range(count)) for (const b of range(a)) pairs.set(a, b, similarity(a, b));
        let sets = range(count).map((item) => [item]);
        while (sets.length > 1 + (wanted % count)) {
          const { one, other } = sets
            .flatMap((one, at) => sets.slice(0, at).map((other) => ({ one, other })))
            .map((pair) => ({
              ...pair,
              value: mean(pair.one.flatMap((a) => pair.other.map((b) => similarity(a, b)))),
            }))
            .sort((a, b) => b.value - a.value)[0]!;
          sets = [
            ...sets.filter((set) => set !== one && set !== other),
            [...one, ...other].sort((a, b) => a - b),
          ];
        }
        expect(cutInto(averageLinkage(pairs), sets.length).sort()).toEqual(sets.sort());
      }),
    );
  });

  test("ends when every pair ties", () => {
    expect(cutInto(averageLinkage(new PairMatrix(9)), 1)).toEqual([range(9)]);
  });
});

test("on the map, discs never touch and hold their files", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 }), fc.nat(), (sizes, seed) => {
      const discs = placeDiscs(sizes, (a, b) => Math.sin(a * b), seed);
      for (const [index, disc] of discs.entries()) {
        const last = seedAround(disc, sizes[index]! - 1);
        expect(Math.hypot(last.x - disc.x, last.y - disc.y)).toBeLessThan(disc.radius);
        for (const other of discs.slice(0, index))
          expect(Math.hypot(other.x - disc.x, other.y - disc.y)).toBeGreaterThan(other.radius + disc.radius);
      }
    }),
  );
});

test.each([
  ["a = b", "total = 12", 0],
  // Three situations: before the first word, and on each side of the sign.
  ["a = b", "a=b", 2 / 3],
])("the layouts of %j and %j disagree by %d", (one, other, expected) => {
  const census = new LayoutCounts();
  for (const source of [one, other]) census.add(layoutOf({ source, language: "python" }));
  expect(census.disagreement()).toBeCloseTo(expected, 10);
});
