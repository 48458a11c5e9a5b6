import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { host } from "../../platform/threads/context.fixture.ts";
import { languages } from "../../syntax/languages.ts";
import { withSource } from "../../syntax/source.ts";
import { habits } from "./catalogue.ts";
import { countHabits } from "./counting.ts";
import { looksMachineFormatted } from "./formatting.ts";

const countsOf = (language: string, source: string) =>
  withSource({ language, source }, host.loadWasm, countHabits);

async function count(name: string, language: string, source: string) {
  const place = habits.findIndex((habit) => habit.name === name);
  return [...(await countsOf(language, source)).subarray(2 * place, 2 * place + 2)];
}

const cases: [habit: string, language: string, source: string, followed: number, chances: number][] = [
  ["tab-indent", "c", "a;\n\tb;\n  c;\n/*\n\tno\n*/\n", 1, 2],
  ["tab-indent", "ruby", "a\n\tb\n", 1, 1],
  ["tab-indent", "python", 'x = """\n\tno\n"""\nif x:\n  y\n', 0, 1],
  ["indent-two", "python", "if a:\n  if b:\n      c\nif d:\n  e\n", 2, 3],
  ["indent-four", "python", "if a:\n  if b:\n      c\nif d:\n  e\n", 1, 3],
  ["blank-after-line", "python", "\na\n\n\nb\nc\n\nd\n\n", 2, 3],
  ["several-blanks", "python", "\na\n\n\nb\nc\n\nd\n\n", 1, 2],
  ["spaces-on-blank", "python", "a\n  \n\nb\n", 1, 2],
  ["trailing-space", "python", "a \nb\t\n \nc\n", 2, 3],
  ["long-line", "python", `${"a".repeat(80)}\n${"a".repeat(81)}\n`, 1, 2],
  ["final-newline", "go", "package a", 0, 1],
  ["several-statements", "c", "void f() { a; b;\nfor (;;) c; }", 1, 3],
  ["several-statements", "python", "a; b\nif c:\n  d(1,\n  2)\ne\n", 1, 3],
  ["several-statements", "go", "func f() {\nfor i := 0; i < 3; i++ {\na(); b()\n}\n}", 1, 1],
  ["brace-own-line", "c", "int a[] = {1};\nvoid f()\n{\nif (a) {\n} else\n{\n}\n}", 2, 3],
  ["brace-own-line", "rust", "fn f() -> u8\n{\nif a { P { x } }\n}", 1, 2],
  ["space-before-brace", "java", "class A { void f(){ if (a) {} else {} } }", 2, 3],
  ["braced-statement", "kotlin", "if (a) {\n  b\n    .c()\n}\nif (d) e()\nif (f) {\n  g()\n  h++\n}", 1, 2],
  ["several-statements", "kotlin", "a(); b()\nc(d,\n  e\n)\nf()", 1, 3],
  ["cuddled-else", "csharp", "if (a) {} else if (b) {}\nelse {}\nif (c) d(); else e();", 1, 2],
  ["braced-statement", "c", "void f() { if (a) { b; } else c; while (d) { e; g; } do {} while (h); }", 1, 2],
  ["braced-statement", "rust", "fn f() { if (a) { b; } }", 0, 0],
  ["body-beside-header", "c", "void f() { if (a) b;\nelse\nc;\nwhile (d) e; }", 2, 3],
  ["body-beside-header", "python", "if a[1:]: b\nelse:\n  c = {1: 2}\n", 1, 2],
  ["spaced-assignment", "c", 'a = 1; b=2; c += 3; d =4; s = "e=5"; // f=6', 3, 5],
  ["spaced-assignment", "python", "a = f(b=1)\n", 1, 1],
  ["spaced-comparison", "typescript", "a === b; c!=d; e <= f; let g: H<I>;", 2, 3],
  ["spaced-arithmetic", "cpp", "#include <bits/stdc++.h>\nint a = -b + c-1e-9 / d;", 2, 3],
  ["spaced-logic", "java", "boolean z = a && b||c;", 1, 2],
  ["space-after-comma", "python", "f(a, b,c,\n  ',x', (d,))\n", 2, 3],
  ["space-after-comma", "rust", "fn f<'a>(a: &'a u8,b: u8) { g(',', r#\"\",\"#); }", 1, 2],
  ["space-after-comma", "cpp", "int a = f(1'000,R\"(\",)\", '\\'');", 1, 2],
  ["space-after-comma", "go", "var a = f(`\\`,`,\n,`)", 0, 1],
  ["space-after-comma", "csharp", 'f(@"\\", ",");', 1, 1],
  ["space-after-keyword", "javascript", "if (a) {} while(b) {} for(;;) {} f(c);", 1, 3],
  ["space-in-for", "c", "void f() { for (a; b;c) {} for (;;) {} }", 1, 2],
  ["space-in-parentheses", "python", "f( a )\ng(b)\nh()\n", 1, 2],
  ["space-before-call", "python", "f (a)\ng(b)\nif (c): d\n", 1, 2],
  ["prefix-increment", "cpp", "#include <bits/stdc++.h>\nvoid f() { i++; ++j; a[k]--; if (b) --c; }", 2, 4],
  ["compound-assignment", "python", "a += 1\nb = b * 2\nc = d + 1\ne -= 1\n", 2, 3],
  ["snake-case", "cpp", "int my_sum = myCount + MAX_N + v.push_back(a_b) + plain;", 2, 3],
  ["one-letter-name", "python", "i = total + f'{j}' + k.x\n", 2, 3],
  ["single-quotes", "javascript", "f('a', \"it's\", `b`, 'c');", 2, 3],
  ["single-quotes", "c", "char a = 'a';", 0, 0],
  ["block-comment", "java", "/* a */\n// b\n// c\n", 1, 3],
  ["space-in-comment", "python", '#!/bin/python\n"""doc"""\n# a\n#b\n#\n', 1, 2],
  ["comment-beside-code", "c", "// a\nint b; // c\n  /* d */\n", 1, 3],
];

test.each(cases)("%s in %s: %j", async (name, language, source, followed, chances) => {
  expect(await count(name, language, source)).toEqual([followed, chances]);
});

test("every habit has a worked example", () => {
  expect(new Set(cases.map(([name]) => name))).toEqual(new Set(habits.map(({ name }) => name)));
});

test("counts past 16 bits keep their share, on one huge line", async () => {
  const source = `x = [${"1, 1, 1, 1,1, ".repeat(20_000)}1]`;
  expect(await count("space-after-comma", "python", source)).toEqual([52_428, 65_535]);
});

test("no text follows a habit more often than it could", async () => {
  const piece = fc.constantFrom(..."(){};:,='\"`#\\\n\t a1", "if", "else", "++", "//", "/*");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...languages),
      fc.array(piece, { size: "medium" }),
      async (language, pieces) => {
        const counts = await countsOf(language.name, pieces.join(""));
        for (const place of habits.keys())
          expect(counts[2 * place]).toBeLessThanOrEqual(counts[2 * place + 1]!);
      },
    ),
  );
});

describe("machine formatting", () => {
  const tidy = "a = f(b, c + 1)\n";
  test.each([
    ["regular spacing throughout", tidy.repeat(10), true],
    ["too little to tell", tidy.repeat(9), false],
    ["one tight operator", `${tidy.repeat(10)}a = b+1\n`, false],
    ["one trailing space", `${tidy.repeat(10)}a \n`, false],
  ])("%s", async (_, source, expected) => {
    expect(looksMachineFormatted(await countsOf("python", source))).toBe(expected);
  });
});
