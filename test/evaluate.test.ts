import { expect, test } from "vitest";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { ductus, evaluate } from "./command.fixture.ts";
import { authorName, syntheticCorpus, taskNames } from "./synthetic/corpus.fixture.ts";

const corpus = syntheticCorpus({ authors: 4, tasks: 6 });
const heldOut = syntheticCorpus({ authors: 5, tasks: taskNames.slice(6, 9) });
const files = { "c.jsonl": jsonLines(corpus), "t.jsonl": jsonLines(heldOut) };

test.each([
  ["--folds 3", { split: "by-task", folds: 3, tested: 24 }],
  ["--split k-fold --folds 2 --repeats 2", { split: "k-fold", folds: 2, repeats: 2, tested: 48 }],
  ["--split by-task --folds 3", { split: "by-task", folds: 3, tested: 24 }],
  ["--split by-time", { split: "by-time", folds: 1, tested: 8 }],
  ["--test t.jsonl", { split: "held-out", folds: 1, tested: 12, unscored: 3 }],
])("evaluate %s does far better than chance", async (flags, protocol) => {
  enter(files);
  const result = await evaluate("c.jsonl", ...flags.split(" "));
  expect(result).toMatchObject({ ...protocol, authors: 4, documents: 24, chance: 0.25, top5: 1 });
  for (const score of [result.accuracy, result.macroF1, result.kappa]) {
    expect(score).toBeGreaterThan(0.6);
    expect(score).toBeLessThanOrEqual(1);
  }
  expect(result.interval[0]).toBeLessThanOrEqual(result.accuracy);
  expect(result.interval[1]).toBeGreaterThanOrEqual(result.accuracy);
});

test("labels that have nothing to do with style score near chance", async () => {
  const unrelated = syntheticCorpus({ authors: 4, tasks: 8 }).map((each, at) => ({
    ...each,
    author: authorName((at + Math.floor(at / 8)) % 4),
  }));
  enter({ "c.jsonl": jsonLines(unrelated) });
  expect((await evaluate("c.jsonl", "--split", "by-task", "--folds", "2")).accuracy).toBeLessThan(0.55);
});

test("the terminal gets the scores, and a warning when held-out files are copies", async () => {
  enter(files);
  const { status, stdout, stderr } = await ductus("evaluate", "c.jsonl", "--test", "c.jsonl");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +Accuracy +[\d.]+% +95% interval/m);
  expect(stderr).toMatch(/^warning: 24 held-out files are copies/m);
});

test("the default split keeps files that have no task, and is k-fold where none has one", async () => {
  const without = (lacks) =>
    jsonLines(corpus.map((each, at) => (lacks(at) ? { ...each, task: undefined } : each)));
  enter({ "some.jsonl": without((at) => at % 6 === 0), "none.jsonl": without(() => true) });
  expect(await evaluate("some.jsonl", "--folds", "2")).toMatchObject({
    split: "by-task",
    tested: 24,
    warnings: [],
  });
  expect(await evaluate("none.jsonl", "--folds", "2")).toMatchObject({ split: "k-fold", tested: 24 });
});

test.each([
  ["--open-set", 20, "10"],
  ["--verification", 21, "about 10"],
])("with %s, the headline counts the authors to choose from", async (flag, authors, among) => {
  enter({ "c.jsonl": jsonLines(syntheticCorpus({ authors, tasks: 6 })) });
  const { stdout } = await ductus("evaluate", "c.jsonl", "--folds", "2", flag);
  expect(stdout.split("\n")[0]).toBe(
    `Method ductus among ${among} authors at a time (by-task, 2 folds): ${3 * authors} predictions. The rest of the corpus's ${authors} are kept out of training, as strangers.`,
  );
});
