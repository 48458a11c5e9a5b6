import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { commentLinesIn, identitiesIn, packagesIn } from "./marks.ts";
import { severityOf } from "./shortcut.ts";
import { jaccard, nearGroups } from "./similarity.ts";

test("Jaccard similarity agrees with counting by sets", () => {
  const set = fc.uniqueArray(fc.integer({ min: -9, max: 9 }), { minLength: 1 });
  fc.assert(
    fc.property(set, set, (a, b) => {
      const expected = a.filter((value) => b.includes(value)).length / new Set([...a, ...b]).size;
      expect(jaccard(Int32Array.from(a).sort(), Int32Array.from(b).sort())).toBe(expected);
    }),
  );
});

test("one changed word in 100, or new spacing, is near; half the text is not", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(99), (salt, place) => {
      const words = range(100).map((at) => `w${salt}_${at}`);
      const changed = words.map((word, at) => (at === place ? "other" : word));
      const texts = [words.join(" "), words.slice(50).join(" "), changed.join(" "), words.join("\n\t")];
      expect(nearGroups(texts)).toEqual([0, 1, 0, 0]);
    }),
  );
});

test.each([
  [packagesIn, "package org.heron.io; // ours", ["org", "org.heron", "org.heron.io"]],
  [packagesIn, "namespace Heron.Tools {", ["Heron", "Heron.Tools"]],
  [packagesIn, "import com.heron.*;\nimport de.ibis.Nest;", ["de.ibis", "de.ibis.Nest"]],
  [packagesIn, "import java.math.BigInteger;\nusing namespace std;\nimport os.path", []],
  [identitiesIn, " * @author Grey Heron\n// heron@example.org", ["Grey Heron", "heron@example.org"]],
  [identitiesIn, 'open("/home/heron/a.in")\n// Copyright (c) 2019-2026 Ibis', ["/home/heron", "Ibis"]],
  [identitiesIn, "  user: string;\n  author = a @ b", []],
  [commentLinesIn, "/* heron 2026 */\nf(); // by ibis\n# egret", ["heron 0", "by ibis", "egret"]],
  [commentLinesIn, "#include <stdio.h>\n// print(total)\nhalf = total // count", []],
])("%o reads %j", (find, text, expected) => {
  expect(find(text)).toEqual(expected);
});

test("a shortcut that is right as often as a coin is no leak between two authors", () => {
  const leak = (right) => ({ tested: 100, answered: 100, right, accuracy: right / 100, chance: 0.5 });
  expect([severityOf(leak(60)), severityOf(leak(61))]).toEqual(["low", "high"]);
});
