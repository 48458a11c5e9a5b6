import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeContainer, encodeContainer } from "./container.ts";

test("any text and any arrays come back as they went in", () => {
  const array = fc.oneof(
    fc.int8Array(),
    fc.uint8Array(),
    fc.uint16Array(),
    fc.int32Array(),
    fc.uint32Array(),
    fc.float32Array(),
  );
  const content = fc.record(
    { names: fc.array(fc.string({ unit: "binary" })), parts: fc.array(fc.record({ array })) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(content, (stored) => {
      expect(decodeContainer(encodeContainer(1, stored))).toEqual(stored);
    }),
  );
});
