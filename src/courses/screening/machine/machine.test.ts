import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { sortByExercise } from "./exercises.ts";
import { Vectoriser } from "./features.ts";
import { suspicionOf } from "./histories.ts";
import { refineChances, upperQuantile, weightedMean } from "./mixture.ts";
import { codeInReply } from "./replies.ts";
import { Ridge } from "./ridge.ts";
import { products } from "./sparse.ts";

const seeded = { seed: 1, numRuns: 50 };
const share = fc.integer({ min: 1, max: 100 }).map((value) => value / 100);

test("leaving an example out scores as a fit that never saw it", () => {
  const point = fc.record({ x: share, y: share, label: fc.constantFrom(0, 1), weight: share });
  const property = fc.property(fc.array(point, { minLength: 3, maxLength: 9 }), (points) => {
    const kernel = points.map((a) => Float64Array.from(points, (b) => a.x * b.x + a.y * b.y));
    const examples = points.map(({ label, weight }, row) => ({ row, label, weight }));
    for (const row of kernel)
      expect(new Ridge(kernel, examples).score(row, 0)).toBeCloseTo(
        new Ridge(kernel, examples.slice(1)).score(row),
        8,
      );
  });
  fc.assert(property, seeded);
});

test("histories move false alarms between students and add none", () => {
  const student = fc.record({ doubt: fc.option(share, { nil: undefined }), chance: share });
  const property = fc.property(fc.array(student, { minLength: 1 }), (students) => {
    const chances = students.map(({ chance }) => chance);
    const suspicion = suspicionOf(
      students.map(({ doubt }) => doubt),
      chances,
    );
    expect(weightedMean(suspicion, chances)).toBeLessThan(1 + 1e-9);
  });
  fc.assert(property, seeded);
});

test("the threshold is the logistic distribution's quantile", () => {
  // scipy.stats.logistic.isf(0.01, scale=sqrt(3) / pi)
  expect(upperQuantile(0.01)).toBeCloseTo(2.5334, 4);
});

test("scores near the samples' are set apart, though they are a third of the class", () => {
  const scores = [
    ...range(20).map((at) => upperQuantile((at + 0.5) / 20)),
    ...range(10).map((at) => 7 + at / 5),
  ];
  let chances = scores.map((score) => Number(score < 1));
  for (const _ of range(20))
    chances = refineChances(
      scores,
      chances,
      [7, 8, 9],
      scores.map(() => 1),
    );
  expect(chances.map(Math.round)).toEqual([...range(20).map(() => 1), ...range(10).map(() => 0)]);
});

test("layout does not reach the features", () => {
  const texts = [
    "int f(int a){if(a>1){return a;}return 0;}\n",
    "int f(int a)\n{\n\tif (a > 1) {\n\t\treturn a;\n\t}\n\n\treturn 0;\n}\n",
    "char *name;",
  ];
  const [row] = products(new Vectoriser(texts, "c").answers);
  expect(row![1]).toBeCloseTo(1, 5);
  expect(row![2]).toBeLessThan(0.2);
});

test("files are sorted into exercises by content where the class shares no names", () => {
  const [sums, greetings] = [
    (at: number) => `total = 0\nfor n${at} in range(100):\n    total += n${at}\n`,
    (at: number) => `name${at} = input("Who are you?")\nprint("Hello", name${at})\n`,
  ];
  const texts = range(13).flatMap((at) => (at % 2 ? [sums(at), greetings(at)] : [greetings(at), sums(at)]));
  const files = new Vectoriser(texts, "python").answers.map((vector, at) => ({
    name: `${at}.py`,
    vector,
    isSum: texts[at]!.includes("total"),
  }));
  const exercises = sortByExercise(
    range(12).map((at) => files.slice(2 * at, 2 * at + 2)),
    files.slice(24),
  );
  const kinds = exercises.map((exercise) => exercise.files.map(({ isSum }) => Number(isSum)).join(""));
  expect(kinds.sort()).toEqual(["0".repeat(13), "1".repeat(13)]);
});

test.each([
  [
    "a fence",
    "Here:\n\n```py\nx = 1\n```\n\nIt prints:\n\n```\nThe total is 1\n```\n",
    [{ source: "x = 1\n", language: "python" }],
  ],
  ["a fence in a list", "1. Write:\n\n   ```\n   f(x)\n   ```\n", [{ source: "f(x)\n", language: "text" }]],
  ["bare code", "int x;\nf(x);\n", [{ source: "int x;\nf(x);\n", language: "text" }]],
  ["a refusal", "I cannot help with that.\n", []],
])("the code in a reply is found in %s", (_, reply, expected) => {
  expect(codeInReply(reply)).toEqual(expected);
});
