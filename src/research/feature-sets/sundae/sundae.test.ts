import { describe, expect, test } from "vitest";
import { buildMatrix, denseRow } from "../../../core/matrix.ts";
import { textsOf } from "../../../style/views/extraction.ts";
import { fitted, near } from "../rows.fixture.ts";
import { dynamic } from "./dynamic.ts";
import { staticStyle } from "./static-style.ts";

const { columns, named } = await fitted(staticStyle, ["", ""]);
const python = (source) => named({ source, language: "python" });

describe("static", () => {
  // 14 lines, of which 2 are blank.
  const PYTHON_2 = `#!/usr/bin/env python2
# coding: utf-8
import sys
from os import (path,
\tsep as SEP)

def Add_up(n, step=1):
\tTotal=0
\tfor the_i in [k for k in range(n)]: Total += the_i
\tprint "if for = print(", Total

if __name__ == '__main__':
\tx = Add_up(3, step=2)
\tprint(sys.argv)
`;

  test("has the 60 columns, with the values worked out by hand for a Python 2 program", async () => {
    const words = PYTHON_2.split(/\s+/).filter(Boolean).length;
    expect(columns).toHaveLength(60);
    expect(await python(PYTHON_2)).toMatchObject({
      for: near(Math.log((words + 1) / 3)),
      if: near(Math.log((words + 1) / 2)),
      yield: near(Math.log(words + 1)),
      print_parentheses: 0.5,
      comprehensions: 0.5,
      functions: 0,
      function_length: 4,
      parameters: 2,
      plain_imports: 0.5,
      from_imports: 0,
      as_imports: 0.5,
      version: 1,
      main_guard: 1,
      encoding: 1,
      tab_indentation: 1,
      spaced_assignments: 0.5,
      spaces: near(Math.log((words + 1) / PYTHON_2.split(" ").length)),
      blank_lines: near(Math.log(15 / 3)),
      comments: near(Math.log(15 / 3)),
      comment_length: 2.5,
      line_length: near(words / 12),
      loop_variable_length: 3,
      loop_variable_underscores: 0.5,
    });
  });

  test("counts the tree, and each variable once", async () => {
    // module > expression_statement > assignment > name, =, attribute > name, dot, name.
    expect(await python("My_Var = ab.Field\n")).toMatchObject({
      tree_height: 5,
      tree_nodes: 9,
      tree_leaves: 5,
      capitalised_names: 0.5,
      upper_case_letters: 1,
      lower_case_letters: 2.5,
      underscores: 0.5,
    });
  });

  test("finds nothing in strings, or in a with statement's as", async () => {
    const row = await python(
      's = "import a as b; __name__ == __main__ # python3 utf-8"\nwith f as g: pass\n',
    );
    expect(row).toMatchObject({ as_imports: 0, main_guard: 0, version: 0, encoding: 0, comment_length: 0 });
  });

  test("counts functions and loop variables in another language", async () => {
    const source = "int f(int a, int b) {\n  for (int idx = 0; idx < a; idx++) b++;\n}\n";
    expect(await named({ source, language: "c" })).toMatchObject({
      function_length: 3,
      parameters: 2,
      loop_variable_length: 3,
    });
  });
});

describe("dynamic", () => {
  /** Each feature is given as the logarithm that it becomes. */
  const ran = (logs, task, environment = "here", status = "ok") => {
    const features = Object.fromEntries(Object.entries(logs).map(([name, log]) => [name, Math.expm1(log)]));
    return dynamic.read(undefined, {}, {}, { task, profile: { status, environment, features } });
  };
  const training = [
    ...[1, 2, 3, 4, 5].map(() => ran({ calls: 2, totalTime: 1 }, "light")),
    ...[1, 2, 3, 4, 5].map(() => ran({ calls: 6, totalTime: 1 }, "heavy")),
    ran({ calls: 9, totalTime: 9 }, "light", "there"),
    null,
  ];
  const state = dynamic.fit(training, { labels: Int32Array.from(training.keys()), classCount: 12 }, {});
  const row = (reading) => [
    ...denseRow(
      buildMatrix(1, 3, (_, set) => dynamic.transformer(state)(reading, set)),
      0,
    ),
  ];

  // The mean of calls is 4. With four other authors, half of a task's 2 either way is put down to the task.
  // So half is left, and that share of a new task's distance is kept.
  test.each([
    ["a known task", ran({ calls: 7, totalTime: 3 }, "heavy"), [2, 2, 1]],
    ["a new task", ran({ calls: 7, totalTime: 3 }, "new"), [1.5, 2, 1]],
    ["a failed run", ran({ calls: 7 }, undefined, "here", "failed"), [1.5, 0, 0]],
    [
      "a rarer environment, without its timings",
      ran({ calls: 7, totalTime: 3 }, "heavy", "there"),
      [-2, 0, 1],
    ],
    ["an unknown environment", ran({ calls: 7, totalTime: 3 }, "heavy", "elsewhere"), [0, 0, 1]],
    ["no run", null, [0, 0, 0]],
  ])("is relative to the training files, for %s", (_, reading, expected) => {
    expect(row(reading)).toEqual(expected.map(near));
  });

  test("no other set is told a file's task or run", () => {
    const dynamic = { task: "t", profile: { status: "ok", features: {} } };
    const document = { source: "", language: "c", task: "t", attachments: { dynamic, encoder: [1] } };
    const told = (name) => textsOf([document], [{ name, settings: {} }])[0];
    expect(told("static")).toEqual({ source: "", language: "c", attributes: {} });
    expect(told("dynamic")).toEqual({ ...told("static"), attachments: { dynamic } });
  });
});
