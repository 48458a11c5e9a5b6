import { expect, test } from "vitest";
import { samples } from "../../syntax/samples.fixture.ts";
import { authorTraits } from "./author-traits.ts";
import { fitted, near } from "./rows.fixture.ts";
import { signatureWords } from "./signature-words.ts";

const { columns, named } = await fitted(authorTraits, ["", ""]);

test("there are 41 traits, in the paper's categories", () => {
  const categories = ["stylometry", "code", "non-ascii", "ascii-art", "topics"];
  expect(categories.map((each) => columns.filter(({ category }) => category === each).length)).toEqual([
    22, 9, 5, 4, 1,
  ]);
  expect(columns).toHaveLength(41);
});

test.each([
  ["Ab;//🦉C\nd\n", { "code_length.code": 6, "code_length.comments": 4, "code_length.whole": 10 }],
  [
    "Ab;//🦉C\nd\n",
    { "line_length_average.code": 2, "line_length_average.comments": 4, "line_length_average.whole": 4 },
  ],
  [
    "Ab;//🦉C\nd\n",
    { "uppercase_letters.code": 100 / 3, "uppercase_letters.comments": 100, "uppercase_letters.whole": 50 },
  ],
  ["//a\n  //b\n\n//c\nx;//d\n/*e*/", { comment_block_average_length: (6 + 3 + 3 + 5) / 4 }],
  [
    "a bb 𝐱𝐲 // c_c 12345678901",
    { "tokens_of_specific_length.2": 2, "tokens_of_specific_length.3": 1, "tokens_of_specific_length.11": 1 },
  ],
  [
    'a = 1; b=2; c =3; d==4; e += 5; f="g=h"; // i = j',
    { "assignments.spaced": 1, "assignments.unspaced": 2 },
  ],
  ["a_b = a_b + static_cast<int>(_c); // d_e if", { vars_with_underscores: 2, keywords_in_code: 2 }],
  [
    '{f("(🦉",(a)/*b*/)[]}',
    {
      "block_length_average.braces": 13,
      "block_length_average.parentheses": 4.5,
      "block_length_average.brackets": 0,
    },
  ],
  [`"ab" 'c' R"(d"ef)" "" // "no"`, { string_length_average: 2 }],
  [
    "aÑ¿жжж鶴あ한ب",
    {
      non_ascii_percentage: 90,
      language_spanish: 20,
      language_russian: 30,
      language_asian: 30,
      language_arabic: 10,
    },
  ],
  [
    "a--b--c; ;;;; /* == one ==two== -no- ..... █▓⠿ */",
    { decorative_symbols: 2, asciiart_delimiters: 1, asciiart_blocks: 2, asciiart_braille: 1 },
  ],
  ["god(); // AMEN, godwit", { religious: 1 }],
])("the traits of %j", async (source, expected) => {
  const values = Object.entries(expected).map(([name, value]) => [name, near(value)]);
  expect(await named({ source, language: "cpp" })).toMatchObject(Object.fromEntries(values));
});

test.each(Object.entries(samples))("a comment mark in a string is none in %s", async (language, source) => {
  const comment = source.match(/\/\* note \*\/|(#|\/\/) note/)[0];
  expect((await named({ source, language }))["code_length.comments"]).toBe(comment.length);
});

test("the list of topic words can be changed", async () => {
  const birds = await fitted(authorTraits, ["", ""], { topicWords: ["Godwit"] });
  expect((await birds.named("// amen godwit GODWIT")).religious).toBe(2);
});

test("signature words come from block comments and docstrings, and from training", async () => {
  const python = { source: '"""Name: Tern"""\nx = (\n"name ibis"\n)\n# author: rook', language: "python" };
  const { named } = await fitted(signatureWords, [
    "/* @Author : Wren Robin */ name = swift; // name heron",
    python,
  ]);
  expect(await named("/* author wren, NAME=WREN, author kite */")).toEqual({ tern: 0, wren: 2 });
});

test("a word as long as the largest file is read", () => {
  const text = `// ж == ${"a".repeat(5e6)}`;
  expect(authorTraits.read({ text }, authorTraits.defaults)).toContain(text.length);
});
