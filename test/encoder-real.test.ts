/** @module-tag encoders */

// These download two copies of all-MiniLM-L6-v2, of 90 MB each, into the user's cache.

import { expect, test } from "vitest";
import { silent } from "../src/core/runtime.ts";
import { locateModel } from "../src/platform/pretrained/encoder/files.ts";
import { openEncoder } from "../src/platform/pretrained/encoder/open.ts";
import { loadPeer } from "../src/platform/pretrained/encoder/peer.ts";
import { samples } from "../src/syntax/samples.fixture.ts";
import { largestDifference } from "./encoder.fixture.ts";

const ONNX = "Xenova/all-MiniLM-L6-v2";

test("all-MiniLM-L6-v2 gives the vector that the peer's own pipeline does", async () => {
  const encoder = await openEncoder(ONNX, { threads: 1 });
  expect(encoder.identity).toMatchObject({ name: ONNX, dimensions: 384 });
  // No earlier run can have left this text in the cache.
  const text = `int main() { return ${Date.now()}; }`;
  const [vector] = await encoder.embed([text], silent);
  const { folder } = await locateModel(ONNX, ["onnx/model.onnx"], silent);
  const extract = await (await loadPeer()).pipeline("feature-extraction", folder, { dtype: "fp32" });
  const { data } = await extract(text, { pooling: "mean", normalize: true });
  await extract.dispose();
  expect([...vector]).toEqual([...data].map((cell) => expect.closeTo(cell, 5)));
});

test("its safetensors through ductus's own layers match its ONNX model at every token", async () => {
  const onnx = await locateModel(ONNX, ["onnx/model.onnx"], silent);
  const own = await locateModel("sentence-transformers/all-MiniLM-L6-v2", ["model.safetensors"], silent);
  const difference = await largestDifference(
    own,
    onnx,
    `${samples.java}\n${samples.python}\n${samples.cpp}`.repeat(4),
  );
  expect(difference).toBeLessThan(1e-3);
});
