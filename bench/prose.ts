import { mean, pick, sum } from "../src/core/lists.ts";
import { grouped, percent } from "../src/core/wording.ts";
import { DEFAULT_SEED } from "../src/platform/operation/options.ts";
import { loadWasm } from "../src/platform/threads/host.ts";
import type { EvaluateResult } from "../src/research/operations/evaluate/evaluate.declaration.ts";
import { toKnownWork } from "../src/style/models/known-work.ts";
import { kFold } from "../src/style/splits/k-fold.ts";
import { extract } from "../src/style/views/extraction.ts";
import type { Benchmark } from "./corpora.ts";
import { ductus, linearSvm } from "./measure.ts";

const BLOG = "blog-endpoint";
const FOLDS = 10;

function cost(seconds: number, peakMiB: number): string[] {
  return [`${seconds.toFixed(0)} s`, `${grouped(Math.round(peakMiB))} MiB`];
}

export const prose: Benchmark = async function* (corpora) {
  yield [BLOG, "10-fold", "By time", "10-fold run", "Peak memory"];
  for (const modality of ["fused", "prose", "code"]) {
    const command = ["evaluate", corpora.path(BLOG), "--modality", modality, "--split"];
    const { result, seconds, peakMiB } = ductus<EvaluateResult>(...command, "k-fold", "--folds", `${FOLDS}`);
    const later = ductus<EvaluateResult>(...command, "by-time").result;
    yield [
      `ductus, ${modality}`,
      percent(result.accuracy),
      percent(later.accuracy),
      ...cost(seconds, peakMiB),
    ];
  }

  // In the order in which `evaluate` splits them, so that the folds are the same.
  const texts = corpora.records(BLOG);
  const works = toKnownWork(texts, await extract({ families: [], texts }, { loadWasm, advance: () => {} }));
  const write = (name: string, part: readonly number[]): string =>
    corpora.write(
      name,
      pick(works, part).map(({ author, source }) => ({ author, source })),
    );
  const folds = kFold.folds(works, { folds: FOLDS, seed: DEFAULT_SEED });
  const runs = folds.map(({ train, test }) => linearSvm(write("train", train), write("test", test)));
  yield [
    "Linear SVM, whole text",
    percent(mean(runs.map(({ result }) => result.accuracy))),
    "",
    ...cost(sum(runs.map(({ seconds }) => seconds)), Math.max(...runs.map(({ peakMiB }) => peakMiB))),
  ];
};

export const proseVerification: Benchmark = async function* (corpora) {
  yield [`${BLOG}, unseen authors: known posts`, "AUC", "Cllr", "Own post called another's"];
  for (const known of ["1", "8"]) {
    const flags = ["--split", "k-fold", "--folds", "2", "--verification", "--known-files", known];
    const { auc, cllr, whenSame } = ductus<EvaluateResult>("evaluate", corpora.path(BLOG), ...flags).result
      .verification!;
    yield [known, auc.toFixed(3), cllr.toFixed(2), percent(whenSame.differentAuthor)];
  }
};
