import { grouped, percent } from "../../src/core/wording.ts";
import type { EvaluateResult } from "../../src/research/operations/evaluate/evaluate.declaration.ts";
import type { Benchmark, Corpora } from "../corpora.ts";
import { ductus } from "../measure.ts";

function* run(corpora: Corpora, title: string, ...flags: string[]): Generator<string[]> {
  const { result, seconds, peakMiB } = ductus<EvaluateResult>(
    "evaluate",
    corpora.path("aisoco-train"),
    ...["--test", corpora.path("aisoco-dev"), ...flags],
  );
  yield [
    title,
    percent(result.accuracy, 2),
    `${seconds.toFixed(0)} s`,
    `${grouped(Math.round(peakMiB))} MiB`,
  ];
  for (const { steps, accuracy } of result.disguised ?? [])
    yield [`… with ${steps.join(" and ")} removed from the test files`, percent(accuracy, 2), "", ""];
}

/** The tables of García-Díaz and Valencia-García, on the paper's own corpus and split. */
export const charTraits: Benchmark = async function* (corpora) {
  const method = ["--method", "char-traits"];
  yield ["AI-SOCO dev", "Accuracy", "Time", "Peak memory"];
  yield* run(corpora, "N-grams and traits", ...method, "--disguise", "comments", "--disguise", "boilerplate");
  yield* run(corpora, "N-grams", ...method, "--features", "ngrams");
  yield* run(corpora, "Traits", ...method, "--features", "traits");
  for (const name of ["char-logistic", "tfidf-knn", "scap", "elenbogen-seliya"])
    yield* run(corpora, `\`${name}\``, "--method", name);
};
