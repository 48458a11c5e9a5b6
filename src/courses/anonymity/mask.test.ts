import fc from "fast-check";
import { expect, test } from "vitest";
import { createMask } from "./mask.ts";
import { Names } from "./names.ts";
import { vocabularyOf } from "./vocabulary.ts";

const student = (name, ...aliases) => ({ name, aliases });
const people = [
  student("ramirezdiego", "20512"),
  student("mhill15"),
  student("Will Long", "4821"),
  student("José Müller-Brown"),
  student("王小鹤"),
];
const COMMON = "# thanks to the brown hill by lab: will see total at home, diego, 感谢小鹤\ntotal_count = 1";
const texts = [1, 2, 3].map((number) => [`${COMMON}${number}`]);

function maskOf(more = [], starter = ["def heading(title): pass"]) {
  return createMask(new Names(people), vocabularyOf([...texts, ...more], starter));
}

test.each([
  ["# Lab 4 by Rania", "# Lab 4 by Word1"],
  ['open("/home/mhill15/")', 'open("/home/word115/")'],
  ["# thanks to brown, hill, DIEGO and Brown", "# thanks to word1, word2, WORD3 and Word1"],
  ["import hill", "import word1"],
  ["package ramirez;", "package word1;"],
  ["class DiegoLab4 { int rania_total; }", "class Word1Lab4 { int word2_total; }"],
  ["# Jose\u0301 MULLER 感谢小鹤", "# Word1 WORD2 word3"],
  ["f(20512, 4821, 7654321)", "f(#####, ####, #######)"],
  ['print("\\ntotal\\ndiego")', 'print("\\ntotal\\nword1")'],
  ["# Author: Total Home 12\nx = 1", "# Author: Word1 Word2 ##\nx = 1"],
  ["long x = 1; // will long", "long x = 1; // word1 word2"],
  ["will long\n*/", "word1 word2\n*/"],
])("%j loses its names", (before, after) => {
  expect(maskOf([], ["Author"])(before)).toBe(after);
});

test.each(["total_count = heading(title)", "for i in range(1000000): x += 2.5", 'p = strtok(s, " ");'])(
  "%j stays",
  (code) => expect(maskOf()(code)).toBe(code),
);

test("a word needs three students, whose files differ and who do not merely sign with it", () => {
  const shown = (...files) => maskOf(files.map((file) => [file]))("# rania") === "# rania";
  expect(shown("rania = 1", "rania = 2", "rania = 3")).toBe(true);
  expect(shown("rania = 1", "rania = 2")).toBe(false);
  expect(shown("rania = 1", "rania = 1", "rania = 1")).toBe(false);
  expect(shown("# Author: Rania A", "# Author: Rania B", "# Author: Rania C")).toBe(false);
});

test("in a class of 500, three students are not several", () => {
  const others = Array.from({ length: 497 }, (_, at) => [`x = ${at}`]);
  expect(maskOf(others)("# thanks")).toBe("# word1");
});

test("a common word that someone signs with is a name", () => {
  expect(maskOf([["# Author: Bea Home"]])("# see home")).toBe("# see word1");
});

test("a name that the class also writes is hidden in any case, form and order, and lines are kept", () => {
  const form = fc.constantFrom(
    (text) => text.toUpperCase(),
    (text) => text.toLowerCase(),
    (text) => text.normalize("NFD"),
  );
  const name = fc.constantFrom(["Íris", "Cigüeña"], ["Γλάρος", "Πελαργός"], ["Işık", "Weiß"], ["김", "까치"]);
  const joint = fc.constantFrom("", " ", "_", ", ", ".");
  fc.assert(
    fc.property(name, form, joint, fc.boolean(), (words, change, between, flip) => {
      const text = `(\n# ${change((flip ? words.toReversed() : words).join(between))}\n)`;
      const vocabulary = vocabularyOf([[`${text}1`], [`${text}2`], [`${text}3`]], []);
      const masked = createMask(new Names([student(words.join(" "))]), vocabulary)(text);
      expect(masked).toMatch(/^\(\n# (?:word\d[ _,.]*)+\n\)$/i);
    }),
    { seed: 1 },
  );
});
