import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { AuthoredDocument } from "../../src/core/document.ts";
import { indicesByValue, mean, pick } from "../../src/core/lists.ts";
import { pickRows } from "../../src/core/matrix.ts";
import { Random } from "../../src/core/random.ts";
import { type Context, inTurn, silent } from "../../src/core/runtime.ts";
import { largest } from "../../src/core/vectors.ts";
import { percent } from "../../src/core/wording.ts";
import { loadWasm } from "../../src/platform/threads/host.ts";
import { ThreadPool } from "../../src/platform/threads/pool.ts";
import type { Contender } from "../../src/research/evaluation/comparison/schema.ts";
import { keptInAll } from "../../src/research/evaluation/modalities/summary.ts";
import { estimatorNamed } from "../../src/research/learners/estimators.ts";
import { chooseMethod } from "../../src/research/methods/choice.ts";
import type { EvaluateResult } from "../../src/research/operations/evaluate/evaluate.declaration.ts";
import { prepareWork } from "../../src/research/recipes/fitting.ts";
import { needsOf } from "../../src/style/methods/method.ts";
import type { Recipe } from "../../src/style/methods/recipe.ts";
import { toKnownWork } from "../../src/style/models/known-work.ts";
import { splitNamed } from "../../src/style/splits/splits.ts";
import { extractAll } from "../../src/style/views/extraction.ts";
import type { Benchmark } from "../corpora.ts";
import { ductus } from "../measure.ts";

const LEARNERS = ["forest", "gaussian-bayes", "mlp", "rbf-svm"];
const METHOD = ["--method", "multimodal", "--learner", LEARNERS.join()];
/** As many of each class as the paper has. */
const ANSWERS_EACH = 140;

/** One row for each modality and fusion, with a cell for each learner. */
function* rowsOf(corpus: string, contenders: readonly Contender[]): Iterable<string[]> {
  const sides = contenders.map(({ side }) => (side!.fusion ? `${side!.fusion} fusion` : side!.modality));
  for (const [side, places] of indicesByValue(sides)) {
    const own = pick(contenders, places);
    const kept = own[0]!.kept!;
    const columns = `${keptInAll(kept)} (${Math.round(kept.prose)} prose)`;
    yield [corpus, side, columns, ...own.map(({ accuracy }) => percent(accuracy))];
  }
}

/** Adebayo's protocol: scaling and selection see every row and label before the folds are cut. */
async function leakyAccuracies(
  documents: readonly AuthoredDocument[],
  modality: string,
  context: Context,
): Promise<number[]> {
  const recipes = LEARNERS.map(
    (learner) => chooseMethod({ method: "multimodal", learner, modality }) as Recipe,
  );
  const works = toKnownWork(
    documents,
    await extractAll({ ...needsOf(recipes[0]!), texts: documents }, context),
  );
  const { matrix, labels, classCount } = await prepareWork(recipes[0]!, works, 1, context);
  const folds = splitNamed("k-fold").folds(works, { folds: 10, seed: 1 });
  return inTurn(recipes, context.runner, async ({ learner }) => {
    const estimator = estimatorNamed(learner.name);
    const hits: number[] = [];
    for (const { train, test } of folds) {
      const data = {
        matrix: pickRows(matrix, train),
        labels: Int32Array.from(pick(labels, train)),
        classCount,
      };
      const state = await estimator.fit(data, learner.settings, 1, context);
      const rows = await estimator.predict(state, pickRows(matrix, test), { loadWasm, advance: () => {} });
      hits.push(...rows.map((row, index) => Number(largest(row, 1)[0] === labels[test[index]!])));
    }
    return mean(hits);
  });
}

/** A person's and a machine's answer to each of some questions. */
function sampleOfAnswers(records: readonly AuthoredDocument[]): AuthoredDocument[] {
  const tasks = [...indicesByValue(records.map(({ task }) => task)).values()];
  return new Random(1, "answers")
    .shuffled(tasks.map((places) => pick(records, places)))
    .filter((answers) => answers.length === 2 && answers[0]!.author !== answers[1]!.author)
    .slice(0, ANSWERS_EACH)
    .flat();
}

/** The result tables of Adebayo's dissertation, on public corpora. */
export const multimodal: Benchmark = async function* (corpora) {
  const contenders = (path: string, ...flags: string[]): Contender[] =>
    ductus<EvaluateResult>("evaluate", path, "--split", "k-fold", "--folds", "10", ...flags).result
      .contenders;
  const blog = corpora.path("blog-endpoint");
  yield ["Corpus", "Modality", "Columns", "Forest", "Bayes", "MLP", "RBF SVM"];
  yield* rowsOf("blog-endpoint", contenders(blog, ...METHOD, "--fusion", "early,late,hybrid"));

  const context = { runner: new ThreadPool(availableParallelism()), progress: silent };
  for (const modality of ["fused", "prose", "code"]) {
    const accuracies = await leakyAccuracies(corpora.records("blog-endpoint"), modality, context);
    yield [
      "blog-endpoint, by the paper's leaky protocol",
      modality,
      "",
      ...accuracies.map((each) => percent(each)),
    ];
  }
  await context.runner.close();

  const bare = corpora.scratchPath("bare.json");
  const undone: Readonly<Record<string, number>> = { evenness: 0, fewestFiles: 1 };
  writeFileSync(
    bare,
    JSON.stringify(chooseMethod({ method: "multimodal" }), (key, value) => undone[key] ?? value),
  );
  for (const row of rowsOf(
    "blog-endpoint, with evenness 0 and fewestFiles 1",
    contenders(blog, "--method", bare),
  ))
    yield [...row, "", "", ""];

  const answers = corpora.write("answers", sampleOfAnswers(corpora.records("machine-answers")));
  yield* rowsOf("machine-answers, by task", contenders(answers, ...METHOD, "--split", "by-task"));
};
