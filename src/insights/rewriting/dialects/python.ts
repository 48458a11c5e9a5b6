import type { Node } from "../../../syntax/tree.ts";
import { childOf, siblingOf, withoutParentheses } from "../../../syntax/tree.ts";
import { type PythonFile, statementsOf } from "../../analysis/python/file.ts";
import { jumps } from "../../analysis/python/unreachable.ts";
import type { Branch, Dialect } from "../dialect.ts";
import { pythonLogic } from "./python-logic.ts";

function branchOf(arm: Node): Branch {
  const condition = arm.type === "else_clause" ? undefined : withoutParentheses(arm.children[1]!);
  return { keyword: arm.children[0]!, condition, body: childOf(arm, "block")! };
}

function exitOf({ type, parent }: Node): "return" | "continue" | undefined {
  if (type !== "block") return undefined;
  if (parent?.type === "function_definition") return "return";
  return parent?.type === "for_statement" || parent?.type === "while_statement" ? "continue" : undefined;
}

export function pythonDialect(file: PythonFile): Dialect {
  return {
    hasBraces: false,
    conditionals: file.tree.nodes
      .filter(({ type }) => type === "if_statement")
      .map((node) => ({
        node,
        branches: [node, ...node.children.filter(({ type }) => type.endsWith("_clause"))].map(branchOf),
      })),
    logic: pythonLogic(file),
    isBlock: ({ type }) => type === "block",
    isSequence: ({ type }) => type === "block" || type === "module",
    statementsOf,
    isPlain: (node) => siblingOf(node, -1)?.type !== ";" && siblingOf(node, 1)?.type !== ";",
    jumps,
    exitOf,
    // A global statement must come before every use of its name, and lifting may put the else's uses first.
    canLift: (body) => !/\b(?:global|nonlocal)\b/.test(body.text),
  };
}
