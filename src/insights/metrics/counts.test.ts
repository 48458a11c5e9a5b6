// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are JavaScript to be measured

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadWasm } from "../../platform/threads/host.ts";
import { languages } from "../../syntax/languages.ts";
import { samples } from "../../syntax/samples.fixture.ts";
import { withSource } from "../../syntax/source.ts";
import { measured } from "./measure.fixture.ts";
import { measure } from "./measure.ts";
import { measuresSchema } from "./measures.ts";

test("a whole C++ program", async () => {
  const source = `#include <iostream>
using namespace std;

// Adds the digits.
int digits(int n) {
  int sum = 0; // so far

  /* lowest first */
  while (n > 0) { sum += n % 10; n /= 10; }
  return sum;
}
int main() { cout << "sum: " << digits(47) << endl; }
`;
  const { functions, ...file } = await measured("cpp", source);
  // Operators: < > = > += % /= << << <<. Operands: iostream, digits ×2, n ×4, sum ×3, 0 ×2, 10 ×2, 47.
  expect(file).toMatchObject({ loc: 12, blank: 2, lloc: 6, comments: 4, commentLines: 3, cyclomatic: 3 });
  expect(file).toMatchObject({ n1: 7, N1: 10, n2: 7, N2: 15, difficulty: 7.5, approximate: false });
  expect(file.volume).toBeCloseTo(25 * Math.log2(14));
  expect(functions).toMatchObject([
    {
      name: "digits",
      line: 5,
      endLine: 11,
      loc: 7,
      blank: 1,
      lloc: 5,
      commentLines: 2,
      n1: 5,
      N1: 5,
      n2: 5,
      N2: 12,
    },
    { name: "main", line: 12, endLine: 12, lloc: 1, n1: 1, N1: 3, n2: 2, N2: 2 },
  ]);
});

test.each([
  ["cpp", "auto s = R\"x(a + b )\" // if\n c)x\"; int n = 1'000'000 + '\"';", [2, 3, 3, 3]],
  ["cpp", "double x = 1.5e-3 + .5f + 0x1F + p->q.r;", [4, 6, 7, 7]],
  ["cpp", '#define SAY(x) puts("a + b") /* c + d */ + x // e\n', [1, 1, 3, 4]],
  ["c", 'char *s = "a \\" + b"; // c \\\n + d\nint n = L\'+\';', [2, 3, 2, 2]],
  ["python", 's = f"a + {b + 1!r:>{w}} # c" "d\\n e"', [2, 2, 4, 4]],
  ["python", "if (n := a // 2 ** 3) and not b: pass", [4, 4, 5, 5]],
  ["python", "match x:\n  case 1: match = 2", [2, 3, 4, 4]],
  ["javascript", "x = `a + ${b + `c ${d}`} // e` + /[/*] if/g.source;", [3, 4, 4, 4]],
  ["javascript", "x = a?.b ?? c?.5:1;", [5, 5, 6, 6]],
  ["typescript", 'let s: string = "a + b";', [2, 2, 1, 1]],
  ["java", 'class A { String s = """\n a + "b" // c\n """; int n = 1 >>> 2; }', [2, 3, 6, 6]],
  ["go", "package p\nvar s = `a + b` + \"c\\n\" + f(<-d, '+')", [3, 4, 4, 4]],
  ["rust", 'const S: T = f(r#"a + "b""#, \'+\', 0..9); /* c /* d */ + e */', [3, 3, 5, 5]],
  // Operators: = + ?: + and ..; operands: s, a, b, 1, c, 0 and 9.
  ["kotlin", 'val s = "$a + \\$x ${b + 1}" ?: """ $c // d""" + (0..9)', [4, 5, 7, 7]],
  ["csharp", 'var s = $"a + {b + 1:F2}" + @"c "" + d";', [2, 3, 3, 3]],
])("operators and operands in %s: %s", async (language, source, expected) => {
  const { n1, N1, n2, N2, approximate } = await measured(language, source);
  expect([n1, N1, n2, N2, approximate]).toEqual([...expected, false]);
});

describe("code outside any function", () => {
  test("counts as one function in a script, and is not listed", async () => {
    const source =
      '"""Doc.\n\nMore."""\nimport os\ndef f():\n    """Doc."""\n    return 1\nfor x in "#":  # why\n    if x: print("""a\n# b""")\n';
    expect(await measured("python", source)).toMatchObject({
      ...{
        loc: 10,
        blank: 1,
        lloc: 5,
        comments: 4,
        commentLines: 4,
        cyclomatic: 4,
        cognitive: 3,
        nesting: 2,
      },
      functions: [{ name: "f", line: 5, endLine: 7, cyclomatic: 1 }],
      topLevel: { line: 8, cyclomatic: 3, cognitive: 3, nesting: 2 },
    });
  });

  test.each([
    ["python", "import os\nclass A:\n    @staticmethod\n    def f(): return 1\n", 1, 1],
    ["javascript", 'import a from "a";\nexport const f = () => 1;\nexport { f as g };\n', 1, 1],
    ["javascript", "function f() {}\nif (a) f();\n", 3, 2],
    ["typescript", "interface A { f(): void }\nexport type B = A;\nexport function f() {}\n", 1, 1],
    ["csharp", "using System;\nif (a) F();\nvoid F() {}\n", 3, 2],
    ["cpp", "int n = a ? 1 : 2;\nint f() { return n; }\n", 1, 1],
  ])("%s: %s", async (language, source, cyclomatic, lloc) => {
    expect(await measured(language, source)).toMatchObject({ cyclomatic, lloc });
  });
});

test.each(["", "\n\n", "// only this\n", "int n = 1;\n", "void f() {}\n"])(
  "%j gets no verdict",
  async (source) => {
    expect(await measured("cpp", source)).toMatchObject({
      quality: null,
      maintainability: null,
      compliant: null,
    });
  },
);

test.each(["a = b c;", "a = (b];", "a = g(b;", "a = b +;", "a = b, ;", 'a = "b\n;', "a = b\nc = d;"])(
  "the error in %j is not passed over",
  async (statement) => {
    expect((await measured("cpp", `int f() { g(a + 1); ${statement} }`)).approximate).toBe(true);
  },
);

test("text without a parser is not measured", async () => {
  expect(await withSource({ language: "ruby", source: "x = 1" }, loadWasm, measure)).toBeUndefined();
});

describe.each(languages.map(({ name }) => name))("%s", (language) => {
  const sample = samples[language]!;

  test("a comment mark in a string is no comment, and line ends do not matter", async () => {
    const measures = await measured(language, sample);
    expect(measures).toMatchObject({ commentLines: 1, approximate: false, functions: [{}] });
    expect(await measured(language, `\uFEFF${sample.replaceAll("\n", "\r\n")}`)).toEqual(measures);
  });

  test("a file with syntax errors is approximate", async () => {
    expect(await measured(language, `${sample}) ] if (`)).toMatchObject({
      approximate: true,
      functions: [{}],
    });
  });

  test("any damage leaves sound figures", async () => {
    const place = fc.nat(sample.length);
    const junk = fc.constantFrom("", '"', "'", "`", "/*", "{", "}", "(", "\n#", "\\", "\n#else\n", "${");
    await fc.assert(
      fc.asyncProperty(place, place, junk, async (from, to, piece) => {
        const measures = await measured(language, sample.slice(0, from) + piece + sample.slice(to));
        expect(measuresSchema.parse(measures)).toEqual(measures);
        for (const { line, endLine } of measures.functions)
          expect(line <= endLine && endLine <= measures.loc).toBe(true);
      }),
      { numRuns: 40 },
    );
  });
});

test("thousands of arms, brackets and functions within one another", async () => {
  const arms = await measured("c", `int f() { if (a) b();${" else if (a) b();".repeat(4000)} }`);
  expect(arms).toMatchObject({ cyclomatic: 4002, cognitive: 4001, nesting: 1 });
  const brackets = await measured("cpp", `int f() { return ${"(a && ".repeat(3000)}a${")".repeat(3000)}; }`);
  expect(brackets).toMatchObject({ cyclomatic: 3001, cognitive: 1 });
  expect((await measured("javascript", `const f = ${"x => ".repeat(3000)}x;`)).cyclomatic).toBe(3000);
});
