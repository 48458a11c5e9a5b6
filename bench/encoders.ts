import { type AuthoredDocument, normaliseSource } from "../src/core/document.ts";
import type { TuningFold } from "../src/core/encoder.ts";
import { distinctSorted, indicesByValue, mean, pick } from "../src/core/lists.ts";
import { fromRows } from "../src/core/matrix.ts";
import { Random } from "../src/core/random.ts";
import { type Context, silent } from "../src/core/runtime.ts";
import { wilsonInterval } from "../src/core/statistics.ts";
import { largest } from "../src/core/vectors.ts";
import { counted, percent } from "../src/core/wording.ts";
import { openEncoder } from "../src/platform/pretrained/encoder/open.ts";
import { inlineRunner } from "../src/platform/threads/inline.ts";
import { openFineTuner } from "../src/research/operations/study/tuning/open.ts";
import { TUNING } from "../src/research/operations/study/tuning/tuner.ts";
import { applyLinear } from "../src/style/learners/linear.ts";
import { logisticRegression } from "../src/style/learners/logistic/logistic.ts";
import { toProbabilities } from "../src/style/learners/probabilities.ts";
import { standardise } from "../src/style/learners/steps/standardise.ts";
import type { Benchmark, Corpora } from "./corpora.ts";

const [ONNX, SAFETENSORS] = ["Xenova/all-MiniLM-L6-v2", "sentence-transformers/all-MiniLM-L6-v2"];
const context: Context = { runner: inlineRunner, progress: silent };
/** Fixed beforehand, for more columns than authors. */
const PENALISED = { ...logisticRegression.defaults, C: 0.01 };

/** One file of each author who is not of low expertise, and of as many who are. The classes alternate. */
function sampleOf(corpora: Corpora): AuthoredDocument[] {
  const files = new Random(1, "encoders").shuffled(corpora.records("gcj-ranked"));
  const ofAuthors = [...indicesByValue(files.map(({ author }) => author)).values()].map(
    ([first]) => files[first!]!,
  );
  const distinct = [...new Map(ofAuthors.map((file) => [normaliseSource(file.source), file])).values()];
  const people = new Random(1, "authors").shuffled(distinct);
  const low = people.filter(({ attributes }) => attributes?.expertise === "low");
  return people.filter((file) => !low.includes(file)).flatMap((file, at) => [low[at]!, file]);
}

async function linearAnswers(
  rows: readonly ArrayLike<number>[],
  { train, labels, test }: TuningFold,
): Promise<Float32Array[]> {
  const data = { matrix: fromRows(pick(rows, train)), labels: Int32Array.from(labels), classCount: 2 };
  const scales = await standardise.fit(data, {}, 0, context);
  const linear = await logisticRegression.fit(
    { ...data, matrix: standardise.apply(scales, data.matrix) },
    PENALISED,
    0,
    context,
  );
  const matrix = standardise.apply(scales, fromRows(pick(rows, test)));
  return test.map((_, row) => toProbabilities(applyLinear(linear, matrix, row)));
}

/** Low expertise against the rest, in two folds. No author has two files, so a split by file is one by author. */
export const encoders: Benchmark = async function* (corpora) {
  process.env.XDG_CACHE_HOME = corpora.scratchPath("cache");
  const files = sampleOf(corpora);
  const texts = files.map(({ source }) => normaliseSource(source));
  const halves = [...indicesByValue(files.map((_, at) => (at >> 1) % 2)).values()];
  const folds = halves.map((test, half): TuningFold => {
    const train = halves[1 - half]!;
    return { train, labels: train.map((at) => at % 2), classCount: 2, test, seed: 1 };
  });
  const [encoder, tuner] = [await openEncoder(ONNX, { threads: 1 }), await openFineTuner(SAFETENSORS)];
  const tasks = distinctSorted(files.map(({ task }) => task!));
  const contenders: Record<string, () => Promise<(fold: TuningFold) => Promise<Float32Array[]>>> = {
    "The task alone": async () => (fold) =>
      linearAnswers(
        files.map(({ task }) => tasks.map((each) => Number(each === task))),
        fold,
      ),
    "Frozen, with logistic regression": async () => {
      const vectors = await encoder.embed(texts, silent);
      return (fold) => linearAnswers(vectors, fold);
    },
    [`Top ${TUNING.layers} layers fine-tuned`]: async () => {
      const prepared = await tuner.prepare(texts, context);
      return async (fold) => (await prepared.tune(fold, context)).probabilities;
    },
  };
  yield [
    `all-MiniLM-L6-v2 on ${counted(files.length, "author")}, a file each`,
    "Balanced accuracy",
    "95% interval",
    "Processor time",
  ];
  for (const [name, prepare] of Object.entries(contenders)) {
    const started = process.cpuUsage();
    const answer = await prepare();
    const hits: number[] = [];
    for (const fold of folds)
      hits.push(
        ...(await answer(fold)).map((each, at) => Number(largest(each, 1)[0] === fold.test[at]! % 2)),
      );
    const { user, system } = process.cpuUsage(started);
    const interval = wilsonInterval(mean(hits), hits.length, 1.96).map((end) => percent(end));
    yield [name, percent(mean(hits)), interval.join("–"), `${Math.round((user + system) / 1e6)} s`];
  }
};
