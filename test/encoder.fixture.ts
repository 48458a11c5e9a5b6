import { expect } from "vitest";
import { chunksOf } from "../src/platform/pretrained/encoder/chunks.ts";
import { OnnxModel } from "../src/platform/pretrained/encoder/onnx.ts";
import { loadPeer } from "../src/platform/pretrained/encoder/peer.ts";
import { openTokenizer } from "../src/platform/pretrained/encoder/tokenizer.ts";
import { host } from "../src/platform/threads/context.fixture.ts";
import { lowerLayersTask, unpack } from "../src/research/learners/transformer/activations.ts";
import { readBert } from "../src/research/operations/study/tuning/bert.ts";

export { writeTinyEncoder } from "./tiny-bert.fixture.ts";

/** Between ductus's own forward pass on the safetensors, and ONNX Runtime's, over all tokens of three chunks. */
export async function largestDifference(ownFiles, onnxFiles, text: string): Promise<number> {
  const [peer, { shape, embeddings, layers }] = [await loadPeer(), await readBert(ownFiles)];
  const capacity = { chunks: 3, window: 128 };
  const chunks = chunksOf(text, await openTokenizer(peer, ownFiles), capacity.window, capacity.chunks);
  const [packed] = await lowerLayersTask.run(
    { shape, embeddings, weights: layers, capacity, texts: [chunks] },
    host,
  );
  const own = new Float32Array(packed.codes.length);
  unpack(packed, own);
  const model = new OnnxModel(peer, onnxFiles, 1);
  const theirs = [];
  for (const chunk of chunks) theirs.push(...(await model.states(chunk)));
  await model.close();
  const cells = theirs.flatMap((row) => [...row]);
  expect([chunks.length, cells.length]).toEqual([3, own.length]);
  return cells.reduce((largest, cell, at) => Math.max(largest, Math.abs(cell - own[at])), 0);
}
