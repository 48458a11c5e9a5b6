import fc from "fast-check";
import { expect, test } from "vitest";
import { normaliseSource } from "../../core/document.ts";
import { withFinalBreakOf, withLineEndsOf } from "./line-ends.ts";

test("lines keep their own ends, even when moved sideways, and new lines take their neighbour's", () => {
  expect(withLineEndsOf("gone\n  a\r\nold\nb\rc\r\nd", "a\nnew\nb\nc\nadded\nd")).toBe(
    "a\r\nnew\nb\rc\r\nadded\r\nd",
  );
  expect(withLineEndsOf("a\r\nb\r\n", "b\nc\n")).toBe("b\r\nc\r\n");
});

test("any text reads back the same, and an unchanged one is saved the same", () => {
  const text = (...ends: string[]) =>
    fc.array(fc.constantFrom("a", "b", " ", ...ends), { size: "medium" }).map((each) => each.join(""));
  fc.assert(
    fc.property(text("\n", "\r", "\r\n"), text("\n"), (saved, rewritten) => {
      expect(normaliseSource(withLineEndsOf(saved, rewritten))).toBe(rewritten);
      expect(withLineEndsOf(saved, normaliseSource(saved))).toBe(saved);
    }),
  );
});

test("a final line break is neither added nor lost", () => {
  expect(withFinalBreakOf("a\nb", "a\n\n")).toBe("a");
  expect(withFinalBreakOf("a\nb\n", "a")).toBe("a\n");
});
