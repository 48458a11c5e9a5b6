import { expect, test } from "vitest";
import { loadWasm } from "../platform/threads/host.ts";
import { withSource } from "./source.ts";
import { ancestorOf, isToken, Tree, type TreeOptions } from "./tree.ts";

function treeOf(language: string, source: string, options: TreeOptions = {}) {
  return withSource(
    { language, source },
    loadWasm,
    ({ text, language, parse }) =>
      new Tree(text, language!, parse!.tree(), { hasErrors: parse!.hasErrors, ...options }),
  );
}

const PYTHON = 'def f(a):\n    """Doubles."""\n\n    return a + \\\n        a\n    # The end.\n';

test("comments, docstrings and line continuations are not nodes", async () => {
  const tree = await treeOf("python", PYTHON);
  expect(tree.nodes.filter(isToken).map(({ text }) => text)).toEqual("def f ( a ) : return a + a".split(" "));
  expect(tree.comments.map((comment) => tree.textOf(comment))).toEqual(['"""Doubles."""', "# The end."]);
  expect(tree.codeLinesIn(tree.root)).toBe(3);
  expect(tree.lastLineOf(tree.all(["block"])[0]!)).toBe(6);
});

test("for editing, a docstring is a statement and a block ends with its code", async () => {
  const tree = await treeOf("python", PYTHON, { forEditing: true });
  const [block] = tree.all(["block"]);
  expect(block!.children.map(({ type }) => type)).toEqual(["expression_statement", "return_statement"]);
  expect(tree.lastLineOf(block!)).toBe(5);
});

test("a syntax error breaks the nodes around it and no others", async () => {
  const tree = await treeOf("c", "int f() { return 1; }\nint g() { return 1 }\n");
  expect(tree.all(["function_definition"]).map(({ broken }) => broken)).toEqual([false, true]);
});

test("a node's descendants are the nodes that have it as an ancestor", async () => {
  const tree = await treeOf("java", "class A { /* a */ int f(int x) { if (x > 0) return 1; return 0; } }");
  for (const node of tree.nodes) {
    const below = tree.nodes.filter((each) => ancestorOf(each, (ancestor) => ancestor === node));
    expect(tree.within(node).map(({ index }) => index)).toEqual([node, ...below].map(({ index }) => index));
  }
});

test("very deep code overflows nothing", async () => {
  const depth = 30_000;
  const nested = `${"[".repeat(depth)}${"]".repeat(depth)}`;
  const tree = await treeOf("javascript", `${nested};\n${nested};`);
  const arrays = tree.inherited(0, ({ type }, outer) => outer + Number(type === "array"));
  expect(arrays.reduce((a, b) => Math.max(a, b))).toBe(depth);
  expect(tree.areAlike(tree.root.children[0]!, tree.root.children[1]!)).toBe(true);
});
