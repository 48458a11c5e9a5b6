import { writeFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { largestDifference, writeTinyEncoder } from "../../../../../test/encoder.fixture.ts";
import {
  safetensors,
  tinyConfig,
  tinyTensors,
  tinyTokenizer,
} from "../../../../../test/tiny-bert.fixture.ts";
import { mean, range } from "../../../../core/lists.ts";
import { Random } from "../../../../core/random.ts";
import { silent } from "../../../../core/runtime.ts";
import { enter } from "../../../../platform/intake/files.fixture.ts";
import { locateModel } from "../../../../platform/pretrained/encoder/files.ts";
import { context } from "../../../../platform/threads/context.fixture.ts";
import { ThreadPool } from "../../../../platform/threads/pool.ts";
import { samples } from "../../../../syntax/samples.fixture.ts";
import { readBert } from "./bert.ts";
import { TUNING, tunerOf } from "./tuner.ts";

const tiny = (weights = "model.safetensors") => locateModel("tiny", [weights], silent);
const writeConfig = (changes) =>
  writeFileSync("tiny/config.json", JSON.stringify({ ...tinyConfig, ...changes }));
const writeTensors = (...args) => writeFileSync("tiny/model.safetensors", safetensors(...args));

beforeEach(() => {
  enter({});
  writeTinyEncoder("tiny");
});

/** Synthetic: the class is whether a text's two marks are the same, which no sum of the tokens' own vectors tells. */
const random = new Random(1, "texts");
const labels = range(200).map(() => random.below(2));
const texts = labels.map((label) => {
  const first = random.below(2);
  return random.shuffled(["ab"[first], "xy"[first ^ label], ..."1234".slice(random.below(4))]).join("");
});
const fold = {
  train: range(160),
  labels: labels.slice(0, 160),
  classCount: 2,
  test: range(200).slice(160),
  seed: 1,
};

async function prepare(changes = {}, sources = texts, within = context) {
  const settings = { ...TUNING, epochs: 12, bodyRate: 0.01, headRate: 0.01, ...changes };
  return tunerOf("tiny", await readBert(await tiny()), tinyTokenizer, settings).prepare(sources, within);
}

test("the forward pass matches ONNX Runtime's", { tags: ["encoders"] }, async () => {
  expect(
    await largestDifference(await tiny(), await tiny("onnx/model.onnx"), samples.java.repeat(3)),
  ).toBeLessThan(2e-4);
});

test("training the layers learns what a head alone cannot", async () => {
  const accuracy = ({ probabilities }) =>
    mean(probabilities.map((each, at) => Number(each[labels[160 + at]] > 0.5)));
  const tuned = await (await prepare()).tune(fold, context);
  expect(accuracy(tuned)).toBeGreaterThan(0.95);
  expect(tuned.losses.at(-1)).toBeLessThan(tuned.losses[0] / 5);
  expect(accuracy(await (await prepare({ bodyRate: 0 })).tune(fold, context))).toBeLessThan(0.8);
});

test("a fold's answers depend on its seed, and not on earlier folds, other test texts or threads", async () => {
  const prepared = await prepare({ epochs: 1 });
  const first = await prepared.tune(fold, context);
  expect(await prepared.tune({ ...fold, seed: 2 }, context)).not.toEqual(first);
  expect((await prepared.tune({ ...fold, test: [199] }, context)).probabilities).toEqual(
    first.probabilities.slice(-1),
  );
  const runner = new ThreadPool(2);
  const threaded = { runner, progress: silent };
  expect(
    await (await prepare({ epochs: 1 }, texts, threaded)).tune(fold, threaded).finally(() => runner.close()),
  ).toEqual(first);
});

test("a rare class weighs as much as a common one, and empty texts do no harm", async () => {
  const lopsided = { ...fold, train: range(40), labels: range(40).map((at) => Number(at < 8)), test: [0] };
  const prepared = await prepare(
    { batch: 40 },
    range(40).map(() => ""),
  );
  expect([...(await prepared.tune(lopsided, context)).probabilities[0]]).toEqual([
    expect.closeTo(0.5, 1),
    expect.closeTo(0.5, 1),
  ]);
});

test("prefixed and old names are read, and RoBERTa's positions start at 2", async () => {
  const plain = await readBert(await tiny());
  const renamed = Object.entries(tinyTensors()).map(([name, tensor]) => [
    `roberta.${name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta")}`,
    tensor,
  ]);
  writeTensors(Object.fromEntries(renamed));
  writeConfig({ model_type: "roberta", pad_token_id: 1 });
  const { layers, embeddings } = await readBert(await tiny());
  expect([...layers]).toEqual([...plain.layers]);
  expect([...embeddings.positions]).toEqual([...plain.embeddings.positions.subarray(2 * 12)]);
});

test.each([
  [/model_type is "t5"/, () => writeConfig({ model_type: "t5" })],
  [/position_embedding_type is "alibi"/, () => writeConfig({ position_embedding_type: "alibi" })],
  [/num_attention_heads is 5/, () => writeConfig({ num_attention_heads: 5 })],
  [/encoder.layer.3.* is missing/, () => writeConfig({ num_hidden_layers: 4 })],
  [/weights are F16/, () => writeTensors(tinyTensors(), "F16")],
  [/cut off/, () => writeFileSync("tiny/model.safetensors", safetensors(tinyTensors()).subarray(0, -4))],
  [
    /not safetensors/,
    () => writeFileSync("tiny/model.safetensors", "version https://git-lfs.github.com/spec/v1"),
  ],
])("a model is refused with %s", async (message, spoil) => {
  spoil();
  await expect(readBert(await tiny())).rejects.toThrow(message);
});

test("too many texts, or another model's tokenizer, are refused before any layer runs", async () => {
  const bert = await readBert(await tiny());
  const wide = {
    ...bert,
    shape: { ...bert.shape, width: 2 ** 22 },
    embeddings: { words: { length: 2 ** 40 } },
  };
  await expect(tunerOf("wide", wide, tinyTokenizer).prepare(texts, context)).rejects.toThrow(
    /limit of 4 GB.*\nUse about \d+ files/,
  );
  const foreign = { ...tinyTokenizer, encode: () => [tinyConfig.vocab_size] };
  await expect(tunerOf("tiny", bert, foreign).prepare(texts, context)).rejects.toThrow(
    /tokens that its weights lack/,
  );
});
