import { availableParallelism } from "node:os";
import type { AuthoredDocument } from "../../src/core/document.ts";
import { indicesByValue, mean, pick, range } from "../../src/core/lists.ts";
import { Random } from "../../src/core/random.ts";
import { silent } from "../../src/core/runtime.ts";
import { percent } from "../../src/core/wording.ts";
import { Run } from "../../src/platform/operation/run.ts";
import { attachProfiles } from "../../src/platform/operation/running.ts";
import { ThreadPool } from "../../src/platform/threads/pool.ts";
import { hit } from "../../src/research/evaluation/closed-set.ts";
import { bootstrapRatio, tallyByAuthor } from "../../src/research/evaluation/intervals.ts";
import { secondsInWords } from "../../src/research/evaluation/matching/summary.ts";
import { observeAll, predictionsIn } from "../../src/research/evaluation/observe-all.ts";
import { points, pointsRange } from "../../src/research/evaluation/pages/columns.ts";
import { crossValidation } from "../../src/research/evaluation/trials.ts";
import { methodNamed } from "../../src/research/methods/methods.ts";
import { withDynamic } from "../../src/research/methods/supplements.ts";
import type { EvaluateResult } from "../../src/research/operations/evaluate/evaluate.declaration.ts";
import { needsOfAll } from "../../src/style/methods/needs.ts";
import { toKnownWork } from "../../src/style/models/known-work.ts";
import { byTask } from "../../src/style/splits/by-task.ts";
import { extractAll } from "../../src/style/views/extraction.ts";
import { disguiseAll } from "../../src/syntax/disguise/disguise.ts";
import type { Benchmark, Corpora } from "../corpora.ts";
import { ductus } from "../measure.ts";

const CORPUS = "gcj2016-python";
const METHODS = ["siamese", "scap", "elenbogen-seliya"];
/** Of the paper's tables, as far as the corpus has authors. */
const AUTHOR_COUNTS = [23, 74, 139, 229, 331];
const BY_TASK = ["--split", "by-task", "--folds", "4"];
const DRAWS = 5;

function evaluated(corpus: string, ...flags: string[]): EvaluateResult {
  return ductus<EvaluateResult>("evaluate", corpus, ...flags).result;
}

function firstAuthors(corpora: Corpora, count: number): AuthoredDocument[] {
  return corpora.records(CORPUS).filter(({ author }) => Number(author.slice(1)) <= count);
}

/** For each method, top-1 and top-5 with one file of each author held out, as means over several draws. */
function oneFileEach(corpora: Corpora, count: number): string[] {
  const records = firstAuthors(corpora, count);
  const draws = range(DRAWS).map((draw) => {
    const random = new Random(draw, "held out");
    const authors = [...indicesByValue(records.map(({ author }) => author)).values()];
    const test = pick(
      records,
      authors.map((own) => own[random.below(own.length)]!),
    );
    const train = records.filter((record) => !test.includes(record));
    const flags = ["--test", corpora.write("test", test), "--method", METHODS.join()];
    return evaluated(corpora.write("train", train), ...flags).contenders;
  });
  return METHODS.map((_, at) =>
    (["accuracy", "top5"] as const)
      .map((score) => percent(mean(draws.map((each) => each[at]![score]))))
      .join(" / "),
  );
}

/** Wang, Ji and Wang's comparison, by top-1 and top-5 in place of their all-pairs accuracy. */
export const siamese: Benchmark = async function* (corpora) {
  yield ["Authors", "Held out", ...METHODS.map((name) => `${name}, top-1 / top-5`)];
  yield ["74", `one file each, ${DRAWS} draws`, ...oneFileEach(corpora, 74)];
  for (const count of AUTHOR_COUNTS) {
    const corpus = corpora.write("some", firstAuthors(corpora, count));
    const { contenders } = evaluated(corpus, ...BY_TASK, "--method", METHODS.join());
    const cells = contenders.map(({ accuracy, top5 }) => `${percent(accuracy)} / ${percent(top5)}`);
    yield [String(count), "whole tasks, 4 folds", ...cells];
  }
};

/** The paper's figures of epochs, weights and enrolment, and the matcher on pairs by authors that it never saw. */
export const siamesePairs: Benchmark = async function* (corpora) {
  const running = ["--run", "--inputs", corpora.path(`${CORPUS}-inputs`)];
  const flags = [...BY_TASK, ...running, "--method", "siamese", "--analyses", "pairs,enrolment"];
  const { pairs, weights, enrolment } = evaluated(corpora.path(CORPUS), ...flags).analyses;
  yield ["Measure", "Of", "Value"];
  for (const { name, auc, aucInterval, eer, balancedAccuracy, allPairsAccuracy, epochs } of pairs!
    .contenders) {
    const interval = aucInterval.map((end) => end.toFixed(3)).join("–");
    const byEpoch = pick(epochs, [0, 4, 9, 19]).map((each) => percent(each.balancedAccuracy));
    yield ["AUC, unseen authors", name, `${auc.toFixed(3)} (${interval})`];
    yield ["Equal error rate; balanced accuracy", name, `${percent(eer)}; ${percent(balancedAccuracy)}`];
    yield [
      "All-pairs accuracy; always different",
      name,
      `${percent(allPairsAccuracy)}; ${percent(pairs!.alwaysDifferent)}`,
    ];
    yield ["Balanced accuracy at epochs 1, 5, 10, 20", name, byEpoch.join(", ")];
  }
  const names = weights!.ranking.map(({ name }) => name.replace(/^static\./, ""));
  yield ["Ten heaviest inputs", weights!.contender, names.slice(0, 10).join(", ")];
  yield ["Five lightest inputs", weights!.contender, names.slice(-5).join(", ")];
  for (const { files, enrolling, retraining } of enrolment!.points)
    yield [
      "One more author: enrolled; retrained",
      `${files} files`,
      [enrolling, retraining].map(secondsInWords).join("; "),
    ];
};

/** What running the programs adds. Without layout, all files are reformatted and lose their comments. */
export const dynamicFeatures: Benchmark = async function* (corpora) {
  const run = new Run({});
  const options = { run: true, runInputs: [corpora.path(`${CORPUS}-inputs`)] };
  const asWritten = await attachProfiles(run, await run.readCorpus([corpora.path(CORPUS)]), options);
  const context = { runner: new ThreadPool(availableParallelism()), progress: silent };
  const formatted = await disguiseAll(asWritten, ["comments", "format"], undefined, context);
  const withoutLayout = asWritten.map((document, at) => ({ ...document, source: formatted[at]!.source }));
  yield ["Method", "Layout", "Static, top-1", "With dynamic features", "Points gained", "95% interval"];
  for (const name of ["siamese", "ductus"]) {
    for (const [layout, documents] of Object.entries({ with: asWritten, without: withoutLayout })) {
      const methods = [methodNamed(name), withDynamic(methodNamed(name))];
      const samples = await extractAll({ ...needsOfAll(methods), texts: documents }, context);
      const trials = crossValidation(toKnownWork(documents, samples), {
        split: byTask,
        folds: 4,
        repeats: 1,
        seed: 1,
      });
      const [plain, dynamic] = (await observeAll(methods, trials, {}, context)).map(predictionsIn);
      const [before, after] = [mean(plain!.map(hit)), mean(dynamic!.map(hit))];
      const gains = tallyByAuthor(dynamic!, (outcome, at) => hit(outcome) - hit(plain![at]!));
      yield [
        name,
        layout,
        percent(before),
        percent(after),
        points(after - before),
        pointsRange(bootstrapRatio(gains, 1)),
      ];
    }
  }
  await context.runner.close();
};
