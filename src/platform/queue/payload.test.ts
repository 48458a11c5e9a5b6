import fc from "fast-check";
import { expect, test } from "vitest";
import { shared } from "../../core/runtime.ts";
import { pack, unpack } from "./payload.ts";

test("a value arrives as it would at a thread", () => {
  const anything = fc.anything({
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withBigInt: true,
    withUnicodeString: true,
  });
  fc.assert(
    fc.property(anything, (value) => void expect(unpack(pack(value))).toEqual(structuredClone(value))),
  );
});

test("views of shared memory keep their places in one copy of it", () => {
  const all = shared(Float32Array, 6);
  all.set([0.5, -0, Number.NaN, 3, 4, 5]);
  const payload = pack({ head: all.subarray(0, 3), tail: all.subarray(2) });
  expect(payload.shared).toHaveLength(1);
  const copy = shared(Uint8Array, all.byteLength);
  copy.set(payload.shared[0]);
  const { head, tail } = unpack({ ...payload, shared: [copy] });
  expect([[...head], [...tail]]).toEqual([
    [0.5, -0, Number.NaN],
    [Number.NaN, 3, 4, 5],
  ]);
  expect(head.buffer).toBe(copy.buffer);
  expect(tail.buffer).toBe(copy.buffer);
});

test("an array that spans slices, after an odd number of bytes, arrives whole", () => {
  const value = ["x", Float64Array.from({ length: 70_000 }, (_, at) => at / 7)];
  const payload = pack(value);
  expect(payload.body).toHaveLength(3);
  expect(unpack(payload)).toEqual(value);
});
