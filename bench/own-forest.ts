// ductus's side of peers/forest.py: the same folder in, the same JSON out.

import { fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Dataset } from "../src/core/dataset.ts";
import { mean } from "../src/core/lists.ts";
import { shared, silent } from "../src/core/runtime.ts";
import { largest } from "../src/core/vectors.ts";
import { loadWasm } from "../src/platform/threads/host.ts";
import { ThreadPool } from "../src/platform/threads/pool.ts";
import { randomForest } from "../src/research/learners/trees/forest.ts";

const folder = process.argv[2]!;
const { columns, classCount, trees, threads } = JSON.parse(readFileSync(join(folder, "job.json"), "utf8"));

function read(name: string): Int32Array {
  const file = openSync(join(folder, name), "r");
  const array = shared(Int32Array, fstatSync(file).size / Int32Array.BYTES_PER_ELEMENT);
  readSync(file, array);
  return array;
}

function load(part: string): Dataset {
  const [labels, starts, indices] = [read(`${part}.labels`), read(`${part}.starts`), read(`${part}.indices`)];
  const values = new Float32Array(read(`${part}.values`).buffer);
  return { matrix: { rows: labels.length, columns, starts, indices, values }, labels, classCount };
}

const [train, test] = [load("train"), load("test")];
const started = performance.now();
const runner = new ThreadPool(threads);
const state = await randomForest.fit(train, { ...randomForest.defaults, trees }, 1, {
  runner,
  progress: silent,
});
const rows = await randomForest.predict(state, test.matrix, { loadWasm, advance: () => {} });
const accuracy = mean(rows.map((row, index) => Number(largest(row, 1)[0] === test.labels[index])));
const seconds = (performance.now() - started) / 1000;
await runner.close();
console.log(JSON.stringify({ accuracy, seconds, peakKiB: process.resourceUsage().maxRSS }));
