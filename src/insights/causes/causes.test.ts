import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { context, host } from "../../platform/threads/context.fixture.ts";
import { examineTask } from "../advice/examine.ts";
import { ranked } from "../advice/ranking.ts";
import type { Solution } from "../advice/solution.ts";
import { scoresOf } from "../metrics/formulas.ts";
import { Rankings } from "./best.ts";
import { CAUSES } from "./causes.ts";
import { correctnessOf } from "./correctness.ts";
import { predict } from "./diagnosis.ts";
import { examplesOf, publishedSet } from "./examples.ts";
import { adviceLabel, codeCriteria, labelsOf, publishedCriteria } from "./labels.ts";
import { scoreLabel, trainRecommender } from "./recommender.ts";
import { assignTasks } from "./tasks.ts";

let made = 0;

function counted([loc, blank, lloc, cyclomatic, n1, n2, N1, N2]: number[], task = "t"): Solution {
  const scores = scoresOf({ loc, blank, lloc, cyclomatic, n1, n2, N1, N2 } as never);
  const measures = { ...scores, commentLines: 0, nesting: 1, cognitive: cyclomatic! };
  const fingerprint = made++;
  return {
    id: `s${fingerprint}`,
    language: "c",
    task,
    measures,
    functions: 1,
    statements: lloc!,
    explanation: 0,
    fingerprint,
    isPlaceholder: false,
    computes: true,
    advice: [],
  };
}

/** Every figure grows with `size`. */
function sized(size: number, task?: string): Solution {
  return counted([size, 0, size, size, 8, 10, 3 * size, 4 * size], task);
}

async function written(id: string, source: string, language = "python"): Promise<Solution> {
  const [examination] = await examineTask.run({ texts: [{ language, source }], advises: false }, host);
  return { ...examination!, id, language, task: "t" };
}

test("Abdullah's Listing 2.2 against 2.1 has all five causes", () => {
  const labels = labelsOf(
    counted([19, 5, 14, 4, 6, 5, 9, 20]),
    counted([12, 2, 9, 2, 4, 5, 6, 13]),
    publishedCriteria,
  );
  expect(labels).toEqual([1, 1, 1, 0, 1]);
  expect(labels).toEqual(CAUSES.map(adviceLabel));
});

const NEAT = "n = int(input())\ntotal = 0\nfor i in range(n):\n    total += i * i\nprint(total)\n";
const WORDY =
  "n = int(input())\ntotal = 0\ni = 0\nwhile i < n:\n    square = i * i\n    total = total + square\n    i = i + 1\nprint(total)\n";
const MINE = `${WORDY}if total < 0:\n    print(0)\n`;

test.each([
  ["a stub", "print(0)\n", "python"],
  [
    "one that only reads and prints",
    'def main():\n    a, b = map(int, input().split())\n    print(a)\nif __name__ == "__main__":\n    main()\n',
    "python",
  ],
  ["starter code", "n = int(input())\n# Your code here\ntotal = n + 0\nprint(total)\n", "python"],
  ["one that does not parse", "n = int(input())\nfor i in range(n):\n    n += i * (\n", "python"],
  ["another language", "let t = 0;\nfor (const i of r) t += i * i;\n", "javascript"],
  ["one that only has fewer blank lines", WORDY, "python"],
])("the best solution is not %s", async (_, source, language) => {
  const airy = await written("airy", `# Sums squares.\n${NEAT.replaceAll("\n", "\n\n\n\n")}`);
  const rankings = new Rankings([await written("other", source, language), airy], codeCriteria);
  expect(rankings.bestFor(await written("mine", MINE))?.best.id).toBe("airy");
});

test("a solution that is short because it is clever is no stub", async () => {
  const clever = await written("clever", "n = int(input())\nprint(sum(map(square, range(n))))\n");
  const rankings = new Rankings(
    [clever, await written("neat", NEAT), await written("wordy", WORDY)],
    codeCriteria,
  );
  expect(rankings.bestFor(await written("mine", MINE))?.best.id).toBe("clever");
});

test("the best solution is not the file itself, however it is spaced, nor a lone stub", async () => {
  const mine = await written("mine", NEAT);
  const copy = await written("copy", `# Mine.\n\n${NEAT.replaceAll(" = ", "=")}`);
  expect(new Rankings([copy, await written("wordy", WORDY)], codeCriteria).bestFor(mine)?.best.id).toBe(
    "wordy",
  );
  expect(
    new Rankings([copy, await written("stub", "print(0)\n")], codeCriteria).bestFor(mine),
  ).toBeUndefined();
});

test("of many unchecked solutions the simplest tenth is passed over, and a verdict settles it", () => {
  const all = range(30).map((at) => sized(40 + at));
  const bestOf = (solutions: Solution[], yardstick = codeCriteria) =>
    new Rankings(solutions, yardstick).bestFor(sized(99))?.best.statements;
  const judged = (verdicts: string[]) =>
    all.map((each, at) => ({
      ...each,
      isCorrect: correctnessOf({ attributes: { " Verdict": verdicts[at] ?? "" } }),
    }));
  expect(bestOf(all)).toBe(43);
  expect(bestOf(all.slice(0, 19))).toBe(40);
  expect(bestOf(all, publishedCriteria)).toBe(40);
  expect(bestOf(judged(["Wrong answer", "OK"]))).toBe(41);
  expect(bestOf(judged(["incorrect"]).slice(0, 5))).toBe(41);
});

test("blank lines are a cause in the published labels, and none for advice", async () => {
  const [airy, neat] = [await written("airy", NEAT.replaceAll("\n", "\n\n")), await written("neat", NEAT)];
  expect(labelsOf(airy, neat, publishedCriteria)).toEqual([0, 1, 0, 1, 0]);
  expect(labelsOf(airy, neat, codeCriteria)).toEqual([0, 0, 0, 1, 0]);
});

test("the published set has no compliant file, capped bins and a 70/15/15 split, in any order of files", () => {
  const solutions = range(200).map((at) => sized(5 + at, `t${Math.floor(at / 10)}`));
  expect(solutions[0]!.measures.compliant).toBe(true);
  const set = publishedSet(solutions, 42, 10);
  for (const { solution, bin } of set) {
    expect(solution.measures.compliant).toBe(false);
    expect(solution.measures.quality! - bin / 10).toSatisfy((rest: number) => rest >= 0 && rest < 0.1);
  }
  expect(range(5).map((bin) => set.filter((each) => each.bin === bin).length)).toEqual([10, 10, 10, 10, 10]);
  expect(
    ["train", "validation", "test"].map((part) => set.filter((each) => each.part === part).length),
  ).toEqual([35, 7, 8]);
  fc.assert(
    fc.property(fc.shuffledSubarray(solutions, { minLength: solutions.length }), (order) => {
      expect(publishedSet(order, 42, 10)).toEqual(set);
    }),
    { numRuns: 3 },
  );
});

test("a label's scores follow from its confusion matrix", () => {
  expect(
    scoreLabel(
      "lines",
      [
        [3, 1],
        [2, 6],
      ],
      [
        [0, 4],
        [0, 8],
      ],
    ),
  ).toMatchObject({
    balancedAccuracy: 0.75,
    precision: 6 / 7,
    recall: 0.75,
    f1: 0.8,
    majorityF1: 0.8,
  });
  expect(
    scoreLabel(
      "lines",
      [
        [0, 0],
        [2, 6],
      ],
      [
        [0, 0],
        [0, 8],
      ],
    ).balancedAccuracy,
  ).toBeNull();
});

test("the recommender learns across tasks, and offers only labels that it predicted well", async () => {
  const solutions = range(48).map((at) => sized(20 + 6 * (at >> 2) + (at % 4), `t${at % 4}`));
  const recommender = await trainRecommender(examplesOf(solutions, codeCriteria), codeCriteria, 1, context);
  expect(recommender.assessment).toMatchObject({ tasks: 4, files: 48, folds: 4 });
  expect(predict(sized(90), recommender)).toMatchObject({
    causes: ["volume", "lines", "cyclomatic", "difficulty"].map((cause) => ({ cause })),
  });
  expect(predict(sized(15), recommender)).toMatchObject({ basis: "predicted", causes: [] });
});

test("extra columns are learned from, and labels that only the task gives away are not", async () => {
  const scores = async (labelOf: (at: number) => number, extraOf: (at: number) => number[]) => {
    const examples = range(48).map((at) => ({
      solution: { ...sized(20, `t${at % 4}`), extra: extraOf(at) },
      labels: CAUSES.map(() => labelOf(at)),
    }));
    return (await trainRecommender(examples, codeCriteria, 1, context)).assessment.labels[0]!
      .balancedAccuracy;
  };
  expect(
    await scores(
      (at) => Number(at < 24),
      (at) => [Number(at < 24)],
    ),
  ).toBe(1);
  expect(
    await scores(
      (at) => at % 2,
      (at) => range(4).map((task) => Number(task === at % 4)),
    ),
  ).toBeLessThanOrEqual(0.5);
});

test("a cause brings forward the advice that works against it", () => {
  const advice = [
    ["deep-nesting", 6],
    ["unused-variable", 5],
  ].map(([rule, priority]) => ({ rule, priority, line: 1, endLine: 1, message: "", also: [] })) as never;
  const order = (causes: never[]) =>
    ranked(advice, { basis: "compared", reference: "", solutions: 1, causes }).map(({ rule }) => rule);
  expect(order([])).toEqual(["deep-nesting", "unused-variable"]);
  expect(order([{ cause: "lines", value: 40, best: 20 }] as never)).toEqual([
    "unused-variable",
    "deep-nesting",
  ]);
});

test("a plain file's task is its name, its folder or the one given", () => {
  const files = (...ids: string[]) => ids.map((id) => ({ id }));
  const byAuthor = files("k/ana/word-count.py", "k/bo/word_count.py", "k/ana/lab1/main.py", "k/bo/utils.py");
  expect(
    assignTasks(files("Word Count.py", "me/Lab1/main.py", "ana/new.py", "main.py", "utils.py"), byAuthor),
  ).toEqual({
    ofReferences: ["word-count", "word-count", "lab1", undefined],
    ofInputs: ["word-count", "lab1", undefined, undefined, undefined],
    isAssumed: false,
  });
  const byTask = files("k/sum/ana.py", "k/sum/bo.py", "k/max/ana.py");
  expect(assignTasks(files("x.py"), byTask, "SUM")).toMatchObject({
    ofInputs: ["SUM"],
    ofReferences: ["SUM", "SUM", "ana"],
  });
  expect(assignTasks(files("x.py"), files("k/ana.py", "k/bo.py"), "sum").ofReferences).toEqual([
    "sum",
    "sum",
  ]);
  expect(assignTasks(files("x.py"), byAuthor, "sum").ofReferences).not.toContain("sum");
  const stated = [
    { id: "1", task: "sum" },
    { id: "2", task: "max" },
  ];
  expect(assignTasks([{ id: "sum/me.py" }, { id: "max.py", task: "new" }], stated).ofInputs).toEqual([
    "sum",
    "new",
  ]);
  expect(assignTasks(files("me.py"), stated.slice(0, 1))).toMatchObject({
    ofInputs: ["sum"],
    isAssumed: true,
  });
  expect(assignTasks([{ id: "me.py", task: "new" }], stated.slice(0, 1)).ofInputs).toEqual(["new"]);
});
