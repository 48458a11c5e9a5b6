import { describe, expect, test } from "vitest";
import { syntheticCorpus } from "../../../../test/synthetic/corpus.fixture.ts";
import { range } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { context, host, knownWork } from "../../../platform/threads/context.fixture.ts";
import { byTask } from "../../../style/splits/by-task.ts";
import { chooseMethod } from "../../methods/choice.ts";
import { observeAll } from "../observe-all.ts";
import { authorsOf, crossValidation } from "../trials.ts";
import { analyses } from "./analyses.ts";
import { withinBudget } from "./budget.ts";
import { analysesSchema } from "./schema.ts";

const method = chooseMethod({ method: "metrics-ngrams", learner: "gaussian-bayes" });
const corpus = syntheticCorpus({ authors: 10, tasks: 8 });
const authors = new Random(1, "test").shuffled(corpus.map(({ author }) => author));

async function mainRun(documents) {
  const trials = crossValidation(await knownWork(documents, method), {
    split: byTask,
    folds: 3,
    repeats: 1,
    seed: 1,
  });
  const seen = await observeAll([method], trials, {}, context);
  return {
    contenders: [method],
    trials,
    outcomes: seen.map((own) => own.map((each) => each.predictions)),
    seed: 1,
    host,
  };
}

const real = await mainRun(corpus);
const shuffled = await mainRun(corpus.map((document, at) => ({ ...document, author: authors[at] })));

/** How far above chance each of an analysis's figures lies. */
function leads({ importance, reduced, n, authors, files }) {
  if (importance) return importance.ranking.map(({ drop }) => drop);
  const scores = reduced?.learners.map((each) => each.reduced) ?? (n ?? authors ?? files).points;
  return scores.map(({ accuracy, chance }) => accuracy - chance);
}

describe.each(analyses)("$name", (analysis) => {
  test("fits its schema, and finds what is there", async () => {
    const found = await analysis.run(real, context);
    expect(analysesSchema.omit({ omitted: true }).parse(found)).toEqual(found);
    expect(Math.max(...leads(found))).toBeGreaterThan(analysis.name === "importance" ? 0.02 : 0.4);
  });

  test("finds nothing once the authors are shuffled", async () => {
    expect(Math.max(...leads(await analysis.run(shuffled, context)))).toBeLessThan(0.15);
  });
});

test("a budget buys whole folds, or else a sample of one fold's authors with their files on their own sides", () => {
  const works = (side, each) => range(100 * each).map((at) => ({ author: `a${at % 100}`, side }));
  const trial = { train: works("train", 10), test: works("test", 1), strangers: [], seed: 1 };
  expect(withinBudget([trial, trial, trial], 2500)).toHaveLength(2);
  const [{ train, test }] = withinBudget([trial], 250);
  expect(train.map(({ side }) => side)).toEqual(range(250).map(() => "train"));
  expect(test.map(({ side }) => side)).toEqual(range(25).map(() => "test"));
  expect(authorsOf(test)).toEqual(authorsOf(train));
});
