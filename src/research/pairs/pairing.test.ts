import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { defaultPairingRules, type PairCandidate, pairUp } from "./pairing.ts";
import { cosinesAmong } from "./similarity.ts";
import { splitPairs } from "./splitting.ts";

const BODY = "a b c d e f g h i j k l m n";

function solution(id: string, quality: number, more: Partial<PairCandidate> = {}): PairCandidate {
  return { id, task: "t", language: "c", source: `${BODY} ${id}`, quality, ...more };
}

function targets(solutions: PairCandidate[], targetExpertise?: string) {
  const { pairs } = pairUp(solutions, { ...defaultPairingRules, targetExpertise });
  return Object.fromEntries(pairs.map(({ id, targetId }) => [id, targetId]));
}

test("the cosine is that of smoothed TF-IDF", () => {
  const rare = 1 + Math.log(3 / 2);
  expect(cosinesAmong(["x x y", "x z"])(0, 1)).toBeCloseTo(2 / Math.hypot(2, rare) / Math.hypot(1, rare), 12);
});

test("without attributes, poor programs get their task's best, and very good ones themselves", () => {
  const { pairs, unpaired } = pairUp(
    [
      solution("best", 0.6),
      solution("good", 0.521),
      solution("edge", 0.52),
      solution("rounded", 0.446),
      solution("poor", 0.444),
      solution("repeat", 0.444, { source: `${BODY} poor\n` }),
      solution("unlike", 0.3, { source: "p q r s a" }),
      solution("elsewhere", 0.3, { task: "u" }),
      solution("foreign", 0.3, { language: "python" }),
    ],
    defaultPairingRules,
  );
  expect(pairs.map(({ id, kind, targetId }) => [id, kind, targetId])).toEqual([
    ["best", "identity", "best"],
    ["good", "identity", "good"],
    ["poor", "transformation", "best"],
  ]);
  expect(Object.fromEntries(unpaired)).toEqual({
    edge: "middling",
    rounded: "middling",
    repeat: "repeat",
    unlike: "dissimilar",
    elsewhere: "no-target",
    foreign: "no-target",
  });
});

test("a target is an intermediate author's of the same region, or else of the commonest", () => {
  const solutions = [
    solution("expert", 0.51, { region: "north", expertise: "high" }),
    solution("north", 0.47, { region: "north", expertise: "medium" }),
    solution("north2", 0.46, { region: "north", expertise: "medium" }),
    solution("south", 0.49, { region: "south", expertise: "medium" }),
    solution("n", 0.3, { region: "north" }),
    solution("s", 0.3, { region: "south" }),
    solution("e", 0.3, { region: "east" }),
    solution("unknown", 0.3),
  ];
  expect(targets(solutions, "medium")).toEqual({ n: "north", s: "south", e: "north", unknown: "north" });
  expect(targets(solutions).n).toBe("expert");
});

const corpus = (tasks: number, each: number) =>
  range(tasks).flatMap((task) =>
    range(each + 1).map((at) => solution(`p${task}_${at}`, at === 0 ? 0.5 : 0.3, { task: `t${task}` })),
  );

test("no task or target is in two parts of the default split, whatever the order of the files", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 20 }), fc.nat(), (tasks, seed) => {
      const solutions = corpus(tasks, 3);
      const split = (some: PairCandidate[]) =>
        splitPairs(pairUp(some, defaultPairingRules).pairs, "by-task", seed);
      const pairs = split(solutions);
      expect(new Set(pairs.map(({ targetId, part }) => `${targetId} ${part}`)).size).toBe(tasks);
      expect(pairs.map(({ part }) => part)).toEqual(expect.arrayContaining(["train", "test"]));
      expect(split(solutions.toReversed())).toEqual(pairs);
    }),
    { numRuns: 20 },
  );
});

test("both splits are 80 / 14 / 6", () => {
  for (const [split, solutions] of [
    ["by-task", corpus(50, 2)],
    ["within-task", corpus(2, 50)],
  ] as const) {
    const pairs = splitPairs(pairUp(solutions, { ...defaultPairingRules, minSimilarity: 0 }).pairs, split, 1);
    const sizes = ["train", "validation", "test"].map(
      (name) => pairs.filter(({ part }) => part === name).length,
    );
    expect(sizes).toEqual([80, 14, 6]);
  }
});
