import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadWasm } from "../../../platform/threads/host.ts";
import { factsOf } from "../../../style/habits/facts.ts";
import { languages } from "../../../syntax/languages.ts";
import { withSource } from "../../../syntax/source.ts";
import { withoutLines } from "../../starter/lines.ts";
import { contrastOf } from "./contrast.ts";
import { contrastSchema } from "./schema.ts";

async function own(source, language = "python", name = "main", starter = []) {
  const starterLines = new Set(starter);
  const facts = await withSource({ source: withoutLines(source, starterLines), language }, loadWasm, factsOf);
  return { id: name, name, assignment: "lab", source, language, starterLines, facts };
}

const contrast = async (earlier, screened) =>
  contrastSchema.parse(await contrastOf(await Promise.all(earlier), await Promise.all(screened), loadWasm));
const repeated = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");

/** One program: a function on line 1, a loop on line 3 and a new call on line 4. */
const braced = (head, start, tail = "") =>
  `${head} {\n${start};\nwhile (total < n * 2) {\ntotal += hypot(n, 3);\n}\nreturn total;\n}${tail}\n`;
const programs = {
  c: braced("int grow(int n)", "int total = 0"),
  cpp: braced("int Bird::grow(int n)", "auto total = 0"),
  java: braced("class A { int grow(int n)", "int total = 0", "}"),
  csharp: braced("class A { int grow(int n)", "var total = 0", "}"),
  javascript: braced("const grow = (n) =>", "let total = n - 1"),
  typescript: braced("function grow<T>(n: number): number", "let total = 0"),
  kotlin: braced("fun grow(n: Int): Int", "var total = 0").replaceAll(";", ""),
  rust: braced("fn grow(n: i32) -> i32", "let mut total = 0"),
  go: braced("func (b Bird) grow(n int) int", "total := 0").replace("while", "for"),
  python:
    "def grow(n):\n  total = n - 1\n  while (total < n * 2):\n    total += hypot(n, 3)\n  return total\n",
};

describe("questions", () => {
  test.each(languages)("are about the function, variable, loop and new call in $name", async ({ name }) => {
    const { questions } = await contrast([own("x", name)], [own(programs[name], name)]);
    expect(questions.map(({ line, question }) => `${line} ${question}`)).toEqual([
      expect.stringMatching(/^1 What does `grow` do when `n` is 0/),
      expect.stringMatching(/^2 What does `total` hold/),
      expect.stringMatching(/^3 Why does `(while|for) \(total < n \* 2\)` have this condition/),
      expect.stringMatching(/^4 What does `hypot` do/),
    ]);
  });

  test("pass over starter code, and calls that the earlier work has", async () => {
    const { questions, screened } = await contrast(
      [own("hypot(1)")],
      [own(programs.python, "python", "a", [0])],
    );
    expect(questions.map(({ line }) => line)).toEqual([2, 3, 4]);
    expect(questions[2].question).toMatch(/were taken out/);
    expect(screened.lines.slice(0, 2).map(({ starter }) => starter)).toEqual([true, undefined]);
  });

  test("need no parser", async () => {
    const ruby = "# if only\ndef grow(n)\n  total = 0\n  while total < n do\n    total += 2\n  end\nend\n";
    const { questions } = await contrast([own("x", "ruby")], [own(ruby, "ruby")]);
    expect(questions.map(({ question }) => question.split("`")[1])).toEqual([
      "grow",
      "total",
      "while total < n",
      "total += 2",
    ]);
  });

  test("are three or four, all different and within the excerpt, whatever the code", async () => {
    const lines = fc.array(fc.constantFrom(...Object.values(programs).join("").split("\n")), {
      size: "medium",
    });
    await fc.assert(
      fc.asyncProperty(lines, fc.constantFrom("c", "python", "go", "ruby"), async (code, language) => {
        const source = `print(1)\n${code.join("\n")}`;
        const { questions, screened } = await contrast([own("x", language)], [own(source, language)]);
        expect([3, 4]).toContain(new Set(questions.map(({ question }) => question)).size);
        for (const { line } of questions)
          expect(screened.lines[line - screened.firstLine].text).toBe(source.split("\n")[line - 1]);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("habits", () => {
  const spaced = (count) => own(repeated(count, (at) => `x = ${at}`));
  const tight = (count) => own(repeated(count, (at) => `x=${at}`));

  test("are worded as what the new code does", async () => {
    expect((await contrast([spaced(12)], [tight(9)])).habits).toEqual([
      {
        name: "spaced-assignment",
        description: "space missing around = or +=",
        before: { times: 0, chances: 12 },
        now: { times: 9, chances: 9 },
      },
    ]);
  });

  test("are left out when unchanged, seldom seen or already familiar", async () => {
    expect((await contrast([spaced(12)], [spaced(20)])).habits).toEqual([]);
    expect((await contrast([spaced(12)], [tight(3)])).habits).toEqual([]);
    expect((await contrast([spaced(60), tight(5)], [tight(20)])).habits).toEqual([]);
  });
});

describe("excerpts", () => {
  test("come from the files that are most alike", async () => {
    const about = (word, name) =>
      own(
        repeated(30, (at) => `${word} = ${word}_of(${at}) + ${name}`),
        "python",
        name,
      );
    const result = await contrast(
      [about("nest", "a"), about("wing", "b")],
      [about("song", "c"), about("wing", "d")],
    );
    expect([result.earlier.file, result.screened.file]).toEqual(["b", "d"]);
  });

  test("show the student's own lines, cut to length", async () => {
    const source = repeated(100, (at) => `given(${at})`) + repeated(40, () => `mine = "${"a".repeat(300)}"`);
    const { screened } = await contrast([own("x")], [own(source, "python", "a", Array(100).keys())]);
    expect(screened.firstLine).toBe(101);
    expect(screened.lines.map(({ text }) => text.length)).toEqual(Array(40).fill(200));
  });
});
