import { describe, expect, test } from "vitest";
import { syntheticCorpus } from "../../../test/synthetic/corpus.fixture.ts";
import { mean } from "../../core/lists.ts";
import { Random } from "../../core/random.ts";
import { pythonFeatures } from "../../core/running.ts";
import { context, knownWork } from "../../platform/threads/context.fixture.ts";
import { fitClassifier } from "../../style/models/fit-classifier.ts";
import { scoreSamples } from "../../style/models/scoring.ts";
import { hit } from "../evaluation/closed-set.ts";
import { outcomesOf } from "../evaluation/outcomes.ts";
import { chooseMethod } from "../methods/choice.ts";
import { withDynamic } from "../methods/supplements.ts";

const corpus = syntheticCorpus({ authors: 6, tasks: 9 });
const heldTasks = new Set(corpus.slice(0, 3).map(({ task }) => task));

/** Synthetic profiles: noise, and with a `signal` each author's own level too. */
function profiled(documents, signal) {
  const noise = new Random(1, "noise");
  return documents.map((document) => {
    const own = new Random(1, document.author);
    const values = pythonFeatures.map((name) => [name, Math.exp(signal * own.fraction() + noise.fraction())]);
    const profile = { status: "ok", environment: "here", features: Object.fromEntries(values) };
    return { ...document, attachments: { dynamic: { profile, task: document.task } } };
  });
}

/** Each task has one text, whoever hands it in. */
const alike = corpus.map((document, at) => ({ ...document, source: corpus[at % 9].source }));

async function fitted(method, documents) {
  const works = await knownWork(documents, method);
  const [train, test] = [false, true].map((held) => works.filter(({ task }) => heldTasks.has(task) === held));
  const ranker = await fitClassifier(method, train, { seed: 1 }, context);
  return { ...ranker, test, accuracy: mean((await outcomesOf(ranker, test, context)).map(hit)) };
}

describe("dynamic features", () => {
  test.each(["elenbogen-seliya", "char-logistic"])("are columns of %s", async (method) => {
    const { accuracy, classifier } = await fitted(withDynamic(chooseMethod({ method })), profiled(alike, 8));
    expect(classifier.kind).toBe("recipe");
    expect(accuracy).toBeGreaterThan(0.6);
  });

  const voting = withDynamic(chooseMethod({ features: ["outline"] }));

  test("get a vote in the default method where they tell authors apart, and none where they are noise", async () => {
    const halfAlike = corpus.map((document, at) => ({ ...document, source: corpus[at % 27].source }));
    const [telling, noise] = [
      await fitted(voting, profiled(halfAlike, 8)),
      await fitted(voting, profiled(halfAlike, 0)),
    ];
    expect(telling.accuracy).toBeGreaterThan(0.9);
    expect(noise.classifier.voter.weight).toBe(0);
  });

  test("leave a file that was not run its static scores, and no file's scores depend on the batch", async () => {
    const { classifier, test: works } = await fitted(
      { ...voting, vote: { ...voting.vote, weight: 1 } },
      profiled(corpus, 8),
    );
    const scores = (using, samples) =>
      scoreSamples(using, samples, context, (scored) => scored.scores.byClass);
    const unrun = { ...works[0], readings: [null] };
    const [all, plain] = [await scores(classifier, works), await scores(classifier.base, works)];
    expect(all[0]).not.toEqual(plain[0]);
    expect(await scores(classifier, [unrun, works[1]])).toEqual([plain[0], all[1]]);
  });
});
