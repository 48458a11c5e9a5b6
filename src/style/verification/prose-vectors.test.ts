import { expect, test } from "vitest";
import { proseSimilarity, proseVectoriser } from "./prose-vectors.ts";

test("likeness of wording is the correlation of presence, where features are equally rare", () => {
  const read = proseVectoriser({ keys: Int32Array.of(5, 6, 7, 8, 9), values: new Float32Array(5).fill(2) });
  // Pearson's r of 1 1 0 0 0 and 1 1 1 0 0. The key 99 is unknown.
  expect(proseSimilarity(read(Int32Array.of(6, 5, 99)), read(Int32Array.of(7, 5, 6)))).toBeCloseTo(2 / 3);
});
