import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import type { AuthoredDocument } from "../src/core/document.ts";
import type { Matrix } from "../src/core/matrix.ts";
import { type Context, silent } from "../src/core/runtime.ts";
import { grouped, percent } from "../src/core/wording.ts";
import { ThreadPool } from "../src/platform/threads/pool.ts";
import { featureSet } from "../src/research/recipes/parts.ts";
import { matrixOf, prepare } from "../src/research/recipes/preparation.ts";
import { extractAll } from "../src/style/views/extraction.ts";
import type { Readings } from "../src/style/views/sample.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { python, timed } from "./measure.ts";

const OWN = "bench/.venv/own-forest.js";
const TREES = 100;

const problems = [
  { set: "character-ngrams", authors: 250 },
  { set: "software-metrics", authors: 60 },
] as const;

/** Writes AI-SOCO's training and development matrices for both forests to read, and gives the former's size. */
async function writeMatrices(
  { set, authors }: (typeof problems)[number],
  corpora: Corpora,
  folder: string,
  context: Context,
): Promise<string> {
  const features = [featureSet(set)];
  const read = async (texts: AuthoredDocument[]): Promise<{ readings: Readings[]; labels: Int32Array }> => ({
    readings: (await extractAll({ families: [], sets: features, texts }, context)).map(
      ({ readings }) => readings,
    ),
    labels: Int32Array.from(texts, ({ author }) => Number(author.slice(1)) - 1),
  });
  const write = (part: string, { starts, indices, values }: Matrix, labels: Int32Array): void => {
    for (const [name, array] of Object.entries({ starts, indices, values, labels }))
      writeFileSync(join(folder, `${part}.${name}`), array);
  };
  const train = await read(corpora.aisoco("train", 1, authors));
  const test = await read(corpora.aisoco("dev", 1, authors));
  const classes = { labels: train.labels, classCount: authors };
  const { preparation, matrix } = await prepare({ name: set, features }, train.readings, classes, 1, context);
  mkdirSync(folder);
  write("train", matrix, train.labels);
  write("test", matrixOf(preparation, test.readings), test.labels);
  const job = { columns: matrix.columns, classCount: authors, trees: TREES, threads: context.runner.threads };
  writeFileSync(join(folder, "job.json"), JSON.stringify(job));
  return `${grouped(matrix.rows)} × ${grouped(matrix.columns)}, ${authors} authors`;
}

function figures(program: string, ...args: string[]): string[] {
  const { accuracy, seconds, peakKiB } = JSON.parse(timed(program, args).output);
  return [percent(accuracy, 2), `${seconds.toFixed(1)} s`, `${grouped(Math.round(peakKiB / 1024))} MiB`];
}

export const forest: Benchmark = async function* (corpora) {
  const peer = python();
  // Bundled, as a TypeScript loader would add to its memory.
  await build({
    entryPoints: ["bench/own-forest.ts"],
    outfile: OWN,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  yield ["Matrix", `Forest of ${TREES} trees`, "Accuracy", "Fit + predict", "Peak memory"];
  for (const problem of problems) {
    const folder = corpora.scratchPath(problem.set);
    const runner = new ThreadPool(availableParallelism());
    const size = await writeMatrices(problem, corpora, folder, { runner, progress: silent });
    await runner.close();
    yield [size, "scikit-learn", ...figures(peer, "bench/peers/forest.py", folder)];
    yield [size, "ductus", ...figures(process.execPath, OWN, folder)];
  }
};
