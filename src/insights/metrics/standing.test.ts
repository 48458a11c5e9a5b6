import fc from "fast-check";
import { expect, test } from "vitest";
import { excessesOf } from "./limits.ts";
import { measured } from "./measure.fixture.ts";
import { type MeasuredProgram, Peers } from "./standing.ts";

function program(
  [cognitive, cyclomatic, nesting, difficulty, volume]: number[],
  size = 100,
  task?: string,
  language = "c",
) {
  const measures = { cognitive, cyclomatic, nesting, difficulty, volume, N1: 0, N2: size, quality: 0.4 };
  return { language, task, measures } as MeasuredProgram;
}
const level = (value: number, size?: number, task?: string, language?: string) =>
  program(Array(5).fill(value), size, task, language);

test("a program beats those that it is simpler than on most metrics, and a tie counts half", () => {
  const rivals = [
    [3, 3, 3, 1, 1],
    [9, 9, 1, 1, 1],
    [2, 2, 2, 2, 2],
    [4, 4, 4, 4, 4],
  ];
  const peers = new Peers([...rivals.map((values) => program(values, 900, "a")), level(1, 100, "b")]);
  const standing = peers.standingOf(level(2, 100, "a"))!;
  expect(standing).toMatchObject({ basis: "same-task", peers: 4, percentile: 62.5 });
  expect(standing.metrics[0]).toEqual({ metric: "cognitive", median: 3.5, percentile: 87.5 });
});

test("without its task, it is compared with programs of its size and language, and never with itself", () => {
  const own = level(2, 100, "a");
  const far = [level(1, 66), level(1, 151), level(1, 100, undefined, "go")];
  const near = [level(3, 67), level(3, 150, "a"), level(1, 100)];
  expect(new Peers([own, ...far, ...near]).standingOf(own)).toMatchObject({
    basis: "similar-size",
    peers: 3,
    percentile: expect.closeTo(200 / 3),
  });
  expect(new Peers([own, ...far, ...near.slice(1)]).standingOf(own)).toBeUndefined();
});

test("a program among its peers stands as it would beside them", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { minLength: 4 }), (levels) => {
      const [own, ...others] = levels.map((value) => level(value, 100, "a"));
      expect(new Peers([own!, ...others]).standingOf(own!)).toEqual(new Peers(others).standingOf(own!));
    }),
  );
});

test("the order of the peers does not matter, however many there are", () => {
  const all = Array.from({ length: 700 }, (_, index) => level((index * 7) % 31, 99 + (index % 3), "a"));
  const standings = (programs: MeasuredProgram[]) =>
    [level(9), level(9, 100, "a")].map((own) => new Peers(programs).standingOf(own));
  const expected = standings(all);
  // 21 of 31 levels are higher, and one is equal.
  for (const standing of expected) expect(Math.abs(standing!.percentile - (100 * 21.5) / 31)).toBeLessThan(2);
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (shuffled) => {
      expect(standings(shuffled)).toEqual(expected);
    }),
    { numRuns: 5 },
  );
});

test("blank lines, comments and line breaks move the quality score, but not the standing", async () => {
  const lines = (ifs: number) => [
    "int f(int a) {",
    ...Array(ifs).fill("if (a > 1)"),
    "a = a * a + a * 2 + a * 3 + a * 4;",
    "return a;",
    "}",
  ];
  const of = async (source: string) => ({ language: "c", measures: await measured("c", source) });
  const peers = new Peers(await Promise.all([0, 1, 3, 4].map((ifs) => of(lines(ifs).join("\n")))));
  const plain = await of(lines(2).join("\n"));
  expect(peers.standingOf(plain)).toMatchObject({ peers: 4, percentile: 50 });
  for (const between of [" ", "\n\n\n", " // if (a && b)\n/* more */\n"]) {
    const changed = await of(lines(2).join(between));
    expect(changed.measures.quality).not.toBe(plain.measures.quality);
    expect(peers.standingOf(changed)).toEqual(peers.standingOf(plain));
  }
});

test("a script's own statements are held to the usual limits", async () => {
  const nested = (depth: number) =>
    Array.from({ length: depth }, (_, at) => `${" ".repeat(at)}if a:`).join("\n");
  expect(excessesOf(await measured("python", `${nested(4)} b()`))).toEqual([]);
  // Cognitive complexity is 1 + 2 + 3 + 4 + 5, just at its limit.
  expect(excessesOf(await measured("python", `${nested(5)} b()`))).toEqual([
    { name: "(top level)", line: 1, metric: "nesting", value: 5, limit: 4 },
  ]);
});
