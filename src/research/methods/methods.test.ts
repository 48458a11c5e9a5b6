import { describe, expect, test } from "vitest";
import { syntheticCorpus } from "../../../test/synthetic/corpus.fixture.ts";
import { Random } from "../../core/random.ts";
import { context, knownWork } from "../../platform/threads/context.fixture.ts";
import { byTask } from "../../style/splits/by-task.ts";
import { scoreClosedSet } from "../evaluation/closed-set.ts";
import { observe } from "../evaluation/observe-all.ts";
import { crossValidation } from "../evaluation/trials.ts";
import { listed, methodNamed } from "./methods.ts";

const corpus = syntheticCorpus({ authors: 10, tasks: 10 });

/** Chance is 0.1. The published methods and their baselines see far less of a style than the default. */
const leastAccuracy = (name) => ({ ductus: 0.9, "char-traits": 0.8 })[name] ?? 0.2;

/** Fewer trees and narrower layers, for time. */
function quick(method) {
  const { learner } = method;
  if (learner.name === "matcher")
    return {
      ...method,
      learner: { ...learner, settings: { ...learner.settings, hidden: [64], units: 32, rate: 0.01 } },
    };
  return learner.settings?.trees
    ? { ...method, learner: { ...learner, settings: { ...learner.settings, trees: 60 } } }
    : method;
}

describe.each(listed.map(({ method }) => quick(method)))("$name", (method) => {
  async function accuracyOn(documents) {
    const trials = crossValidation(await knownWork(documents, method), {
      split: byTask,
      folds: 3,
      repeats: 1,
      seed: 1,
    });
    return scoreClosedSet(
      (await observe(method, trials, {}, context)).flatMap((each) => each.predictions),
      1,
    ).accuracy;
  }

  test("tells authors apart on tasks that it has not seen", async () => {
    expect(await accuracyOn(corpus)).toBeGreaterThan(leastAccuracy(method.name));
  });

  test("works without a parser", async () => {
    expect(await accuracyOn(corpus.map((document) => ({ ...document, language: "text" })))).toBeGreaterThan(
      leastAccuracy(method.name),
    );
  });

  test("scores at chance with the authors shuffled, though the ids name them", async () => {
    const authors = new Random(1, "test").shuffled(corpus.map((document) => document.author));
    const shuffled = corpus.map((document, at) => ({
      ...document,
      author: authors[at],
      id: `${authors[at]}/${at}`,
    }));
    expect(await accuracyOn(shuffled)).toBeLessThan(0.2);
  });
});

test("an unknown method gets the list", () => {
  expect(() => methodNamed("svm")).toThrow(/Choose from: ductus/);
});
