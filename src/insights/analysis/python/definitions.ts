import { startingIn } from "../../../syntax/spans.ts";
import { childOf, type Node } from "../../../syntax/tree.ts";
import type { Removable } from "../findings.ts";
import { statementsOf } from "../grammar.ts";
import { HARMLESS_MODULES, isDocstring, type PythonFile } from "./file.ts";
import { isPure } from "./purity.ts";

/** Names that the interpreter, a test runner or a host looks up. */
const LOOKED_UP: RegExp =
  /^(?:__\w+__|[Tt]est.*|(?:set|tear)_?(?:[Uu]p|[Dd]own).*|load_tests|pytest.*|main)$/;
const PLAIN_ANNOTATION: RegExp = /^(?:int|float|str|bool|bytes|list|dict|set|tuple|None)$/;

function importsOf(statement: Node): Removable[] {
  const from = statement.type === "import_from_statement" ? statement.children[1]!.text : undefined;
  if (from !== undefined && !HARMLESS_MODULES.has(from)) return [];
  const items = statement.children
    .slice(from === undefined ? 1 : 3)
    .filter(({ type }) => type === "dotted_name" || type === "aliased_import");
  const list = {
    statement: { start: statement.start, end: statement.end },
    items: items.map(({ start, end }) => ({ start, end })),
  };
  return items.flatMap((item): Removable[] => {
    const path = childOf(item, "dotted_name") ?? item;
    // "import a.b" also lets "a.b" be reached through any other name for "a".
    if (
      from === undefined &&
      (!HARMLESS_MODULES.has(path.text) || (path.text.includes(".") && path.text !== "os.path"))
    )
      return [];
    const name = (item === path ? path.children[0]! : item.children.at(-1)!).text;
    return [{ kind: "import", name, start: item.start, end: item.end, list, uses: [] }];
  });
}

/** Whether running the def or class statement does nothing but bind its name. */
function isInert(file: PythonFile, node: Node): boolean {
  if (node.type === "class_definition") {
    const bases = childOf(node, "argument_list")?.text ?? "()";
    return (
      /^\((?:object)?\)$/.test(bases) &&
      statementsOf(node.children.at(-1)!).every(
        (member) => member.type === "pass_statement" || isInert(file, member),
      )
    );
  }
  if (node.type !== "function_definition") return false;
  const head = file.tree.nodesIn({ start: node.start, end: childOf(node, ":")!.start });
  return head.every(({ type, text, children }) => {
    if (type.endsWith("default_parameter")) return isPure(file, children.at(-1)!);
    return type !== "type" || PLAIN_ANNOTATION.test(text);
  });
}

/** What a statement defines, if it does nothing else. */
export function definitionsIn(file: PythonFile, statement: Node): Removable[] {
  const { type, start, end, children } = statement;
  if (type === "import_statement" || type === "import_from_statement") return importsOf(statement);
  const [target, equals, value] = children[0]?.children ?? [];
  if (children.length === 1 && children[0]!.type === "assignment") {
    if (
      target?.type !== "identifier" ||
      equals?.type !== "=" ||
      !isPure(file, value!) ||
      LOOKED_UP.test(target.text)
    )
      return [];
    return [
      {
        kind: target.text === target.text.toUpperCase() ? "constant" : "variable",
        name: target.text,
        start,
        end,
        uses: [],
      },
    ];
  }
  if (!isInert(file, statement)) return [];
  const name = childOf(statement, "identifier")!.text;
  // Deleting a documented definition would delete its documentation too.
  if (LOOKED_UP.test(name) || file.tree.nodesIn(statement).some(isDocstring)) return [];
  const uses = startingIn(file.variables, statement).map(({ text }) => text);
  return [{ kind: type === "class_definition" ? "type" : "function", name, start, end, uses }];
}
