import { expect, test } from "vitest";
import { fitted, near } from "../rows.fixture.ts";
import { codeLayout } from "./code-layout.ts";
import { codeLexical } from "./code-lexical.ts";
import { syntaxTree } from "./syntax-tree.ts";

const C = `#include <stdio.h>
int f(int a, int b) {
  if (a) {
    while (b) { b--; }
  } else if (b) {
    a = a ? 1.5 : 'x'; // if
  }

}
int g(void) { return 0; }
`;

async function measured(set, source, language, settings = {}) {
  const document = { source, language };
  return (await fitted(set, [document, document], settings)).named(document);
}

test("the lexical measures are those counted by hand", async () => {
  const logged = (count) => near(Math.log((count + 1) / 10));
  expect(await measured(codeLexical, `\n \n${C}`, "c")).toMatchObject({
    if: logged(1),
    else_if: logged(1),
    else: logged(0),
    while: logged(1),
    ternaries: logged(1),
    comments: logged(1),
    literals: logged(3),
    digits: logged(3),
    functions: logged(2),
    directives: logged(1),
    distinct_keywords: near(6 / 10),
    nesting: 2,
    // The file holds two blocks, f holds two, and its first branch one.
    branching: near(5 / 3),
    parameters_sd: 1,
  });
});

const braced = "if (a) { } else if (b) { while (c) { } }";

test.each([
  ["cpp", `void f(int a, int b) { ${braced} } void g() {}`],
  ["java", `class A { void f(int a, int b) { ${braced} } void g() {} }`],
  ["csharp", `class A { void f(int a, int b) { ${braced} } void g() {} }`],
  ["javascript", `function f(a, b) { ${braced} } function g() {}`],
  ["typescript", `function f(a: A, b: B) { ${braced} } function g() {}`],
  ["go", "package p\nfunc (r R) f(a A, b B) { if a { } else if b { for c { } } }\nfunc g() {}"],
  ["rust", "fn f(a: A, b: B) { if a { } else if b { while c { } } } fn g() {}"],
  ["python", "def f(a, b):\n if a: pass\n elif b:\n  while c: pass\ndef g(): pass"],
  ["ruby", "def f(a, b)\n if a\n  x\n elsif b\n  while c\n   x\n  end\n end\nend\ndef g\nend"],
])("%s has the same structure", async (language, source) => {
  expect(await measured(codeLexical, source, language)).toMatchObject({ nesting: 2, parameters_sd: 1 });
});

test("the layout measures are those of the code block alone", async () => {
  const post = "Some   prose.\n\n```c\nf()\n{\n\tg({Â});\n\n}\n```\n";
  expect(await measured(codeLayout, post, "markdown")).toEqual({
    longest_line: 8,
    shortest_line: 1,
    indentation: 1 / 4,
    block_levels: 2,
    leading_spaces: 0,
    tabs: near(1 / 5),
    spaces: near(1 / 5),
    empty_lines: near(1 / 5),
    whitespace_ratio: near(7 / 11),
    braces_start_lines: 0,
    tabs_indent: 1,
  });
});

test("nodes and leaves have their shares and mean depths", async () => {
  // module > return_statement > [return, binary_operator > [a, +, a]]
  expect(await measured(syntaxTree, "return a + a", "python", { pairs: true })).toMatchObject({
    depth: 3,
    "node.tf.binary_operator": near(1 / 3),
    "node.depth.binary_operator": 2,
    "leaf.tf.a": 0.5,
    "leaf.depth.a": 3,
    "keyword.tf.return": 1,
    "pair.tf.module>return_statement": 0.5,
  });
});

test("without a parser, brackets make the tree", async () => {
  expect(await measured(syntaxTree, "a(b[a])", "ruby")).toMatchObject({
    depth: 3,
    "node.depth.brackets": 2,
    "leaf.depth.a": 2,
  });
});

test.each([codeLexical, syntaxTree])("$name walks a tree 10,000 deep", async (set) => {
  const { nesting, depth } = await measured(set, `void f() { ${"if (a) ".repeat(1e4)}; }`, "c");
  expect(nesting ?? depth).toBeGreaterThanOrEqual(1e4);
});
