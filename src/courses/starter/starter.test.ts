import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { repeatedHeaderLines } from "./header.ts";
import { withoutLines } from "./lines.ts";
import { signatureLines } from "./signature.ts";
import { findStarterLines } from "./starter.ts";

const given = `#include <stdio.h>

/* Returns the largest of the values. */
int largest(int values[], int count) {
    // TODO: your code here
    return 0;
}

int main() {
    int n;
    scanf("%d", &n);
    return 0;
}
`;

const own = (source, starter = [given]) => withoutLines(source, findStarterLines([[source]], starter)[0][0]);
const words = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

describe("given starter code", () => {
  it("leaves nothing of an untouched file", () => expect(own(given)).toBe(""));

  it("keeps what was filled in, with the student's own braces and returns", () => {
    const body = "    if (count < 1) {\n        return 0;\n    }\n    count--;\n";
    const helper = "int zero() {\n    return 0;\n}\n";
    const source = given.replace("    // TODO: your code here\n", body) + helper;
    expect(words(own(source))).toEqual(words(body + helper));
  });

  it("finds a lone signature and a lone comment", () => {
    const source = "int k;\nint largest(int values[], int count) {\nk++;\n// TODO: your code here\nk--;\n}\n";
    expect(words(own(source))).toEqual(["int k;", "k++;", "k--;"]);
  });

  it("sees through a formatter", () => {
    const source = given.replaceAll(") {", ")\n{").replace("[], ", "[],\n\t\t").replaceAll("    ", "\t");
    expect(own(source)).toBe("");
    const python = "def greet(name): return 'hi'\nsizes = [1,2,3,4,5,6,7,8]\nprint(greet('wren'))\n";
    const items = [1, 2, 3, 4, 5, 6, 7, 8].map((item) => `    ${item},\n`).join("");
    const formatted = `def greet(name):\n    return "hi"\nsizes = [\n${items}]\nprint(greet("wren"))\nx = 1\n`;
    expect(own(formatted, [given, python])).toBe("x = 1\n");
  });

  it("leaves ordinary lines in a file that owes nothing to it", () => {
    const source = "int f() {\n    int n;\n    n = 2;\n    return 0;\n}\n";
    expect(own(source)).toBe(source);
  });
});

describe("runs that the class shares", () => {
  const run = "a = read()\nb = 'x'\nc = a + b\n";
  const sizes = (submissions) =>
    findStarterLines(submissions, []).map((files) => files.map(({ size }) => size));

  it("needs more than half of those who handed in, each counted once", () => {
    expect(sizes([[run], [run], ["x"], [], []])).toEqual([[3], [3], [0], [], []]);
    expect(sizes([[run, run], [run], ["x"], ["y"]])).toEqual([[0, 0], [0], [0], [0]]);
    expect(sizes([[run]])).toEqual([[0]]);
  });

  it("makes no run of blank lines and brackets", () => {
    expect(sizes([1, 2, 3].map((k) => [`f(${k});\n}\n\nn++;\nreturn 0;\n}\n`]))).toEqual([[0], [0], [0]]);
  });

  it("counts exact copies only, and then takes reformatted ones too", () => {
    const spaced = 'a=read()\nb="x"\nc=(a\n  +b)\n';
    expect(sizes([[run], [run], [spaced]])).toEqual([[3], [3], [4]]);
    expect(sizes([[run], [spaced], ["x"]])).toEqual([[0], [0], [0]]);
  });

  it("does not depend on any order", () => {
    const file = fc
      .array(fc.constantFrom(...given.split("\n").slice(7), "k++;"))
      .map((lines) => lines.join("\n"));
    fc.assert(
      fc.property(fc.array(fc.array(file, { maxLength: 3 }), { maxLength: 5 }), file, (all, other) => {
        const flip = (lists) => lists.map((list) => list.toReversed()).toReversed();
        expect(flip(findStarterLines(flip(all), [other, given]))).toEqual(
          findStarterLines(all, [given, other]),
        );
      }),
      { seed: 1 },
    );
  });

  it("copes with a large class, a huge line and endless repeats", () => {
    const all = Array.from({ length: 3000 }, (_, k) => [`${run}own(${k})\n`]);
    all.push(['"('.repeat(500_000)], ["return 0;\n".repeat(50_000)], [run.repeat(17_000)]);
    const found = findStarterLines(all, [given]).map(([lines]) => lines.size);
    expect(found.slice(-4)).toEqual([3, 0, 0, 51_000]);
  });
});

describe("signature lines", () => {
  it.each([
    "// Author: Ana Wren",
    "/** @author awren */",
    "# Name: ana wren",
    "# Student ID: 48213",
    "//  Created by Ana Wren on 3/2/24.",
    "# ana.wren@example.edu",
    "/* Ana Wren, ist148213 */",
    "# Date: 2024-03-02",
    '"""Created on Sat Mar  2 10:11:12 2024"""',
    "-- Autor: Ana Wren",
    '__author__ = "awren"',
  ])("takes %s", (line) => expect([...signatureLines(`${line}\nx = 1\n`)]).toEqual([0]));

  it.each([
    "name: str",
    "author: Ana",
    'def f(name):\n    """\n    name: the bird to greet\n    author: who wrote the book\n    """',
    "# name: str",
    "x = 1  # Author: Ana Wren",
    "// created by the parser",
    "# by default nothing is printed",
    'form = """\nName: Ana Wren\n"""',
    "/* Author: Ana Wren\n   Sorts the list. */",
  ])("leaves %s", (source) => expect(signatureLines(source).size).toBe(0));

  it("takes a header that comes back in another submission, and no comment among the code", () => {
    const file = (about) => `/* keep calm\n   and compile */\n// ${about}\nint n;\n// done\n`;
    const repeated = repeatedHeaderLines([[file("sorts"), file("sorts")], [file("counts")]]);
    expect([...signatureLines(file("sorts"), repeated)].sort()).toEqual([0, 1]);
  });

  it("takes lines from within a comment, and a comment that holds nothing else", () => {
    expect([...signatureLines('"""\nSorts.\nName: Ana Wren\n"""')]).toEqual([2]);
    const source = "/* Author: Ana Wren\n * Date: 2024-03-02\n */\nint x;";
    expect(withoutLines(source, signatureLines(source))).toBe("int x;");
  });
});
