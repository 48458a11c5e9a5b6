import { availableParallelism } from "node:os";
import type { AuthoredDocument } from "../../src/core/document.ts";
import { indicesByValue, pick } from "../../src/core/lists.ts";
import { Random } from "../../src/core/random.ts";
import { silent } from "../../src/core/runtime.ts";
import { percent } from "../../src/core/wording.ts";
import { ThreadPool } from "../../src/platform/threads/pool.ts";
import { chooseMethod } from "../../src/research/methods/choice.ts";
import type { EvaluateResult } from "../../src/research/operations/evaluate/evaluate.declaration.ts";
import type { Recipe } from "../../src/style/methods/recipe.ts";
import type { Benchmark } from "../corpora.ts";
import { ductus } from "../measure.ts";
import { leakyAccuracy } from "./leaky-protocol.ts";

const REPEATS = 5;
const FOLDS = ["--folds", "10", "--repeats", `${REPEATS}`];
const METHOD = ["--method", "metrics-ngrams", "--learner", "forest,linear-svm,gaussian-bayes"];
const FEATURE_SETS = [
  "metrics",
  "metric-counts",
  "3-grams",
  "6-grams",
  "10-grams",
  "mixed-grams",
  "metrics,3-grams",
];

/** Random authors among those with enough files, and random files of each. */
function sampleOf(records: readonly AuthoredDocument[], authors: number, files: number): AuthoredDocument[] {
  const random = new Random(1, "thesis");
  const able = [...indicesByValue(records.map(({ author }) => author)).values()].filter(
    (own) => own.length >= files,
  );
  return random
    .shuffled(able)
    .slice(0, authors)
    .flatMap((own) => pick(records, random.shuffled(own).slice(0, files)));
}

function accuracies(found: readonly { readonly accuracy: number }[]): string {
  return found.map(({ accuracy }) => percent(accuracy)).join(" / ");
}

/** The result tables of Bayrami's thesis. Its own corpora are not public. */
export const metricsNgrams: Benchmark = async function* (corpora) {
  const context = { runner: new ThreadPool(availableParallelism()), progress: silent };
  const evaluate = (path: string, ...flags: string[]): EvaluateResult =>
    ductus<EvaluateResult>("evaluate", path, "--split", "k-fold", ...flags).result;
  yield [
    "Corpus",
    "Features, with diversity and similarity",
    "Forest / SVM / Bayes",
    "Forest, by the thesis's leaky protocol",
  ];
  for (const [name, authors, files] of [
    ["aisoco-train", 60, 11],
    ["github-java40", 40, 10],
  ] as const) {
    const records = sampleOf(corpora.records(name), authors, files);
    const path = corpora.write(name, records);
    for (const sets of FEATURE_SETS) {
      const features = [...sets.split(","), "diversity", "similarity"];
      const { contenders } = evaluate(path, ...METHOD, ...FOLDS, "--features", features.join());
      const recipe = chooseMethod({ method: "metrics-ngrams", features }) as Recipe;
      yield [name, sets, accuracies(contenders), percent(await leakyAccuracy(recipe, records, 1, context))];
    }
    const { analyses } = evaluate(path, ...METHOD, "--folds", "10", "--analyses", "reduced");
    yield [
      name,
      "top 15 of the default",
      accuracies(analyses.reduced!.learners.map(({ reduced }) => reduced)),
      "",
    ];
    yield [
      name,
      "the default method of ductus, one repeat",
      percent(evaluate(path, "--folds", "10").accuracy),
      "",
    ];
  }
  const labelled = corpora
    .records("gcj-ranked")
    .filter(({ attributes }) => attributes?.region && attributes.expertise);
  const path = corpora.write("gcj-ranked", sampleOf(labelled, 60, 5));
  const plain = [
    ...METHOD,
    "--folds",
    "5",
    "--repeats",
    `${REPEATS}`,
    "--features",
    "3-grams,diversity,similarity",
  ];
  yield ["gcj-ranked", "3-grams", accuracies(evaluate(path, ...plain).contenders), ""];
  const social = evaluate(path, ...plain, "--side-attributes", "region,expertise");
  yield ["gcj-ranked", "3-grams, region and expertise", accuracies(social.contenders), ""];
  await context.runner.close();
};
