import { type Node, siblingOf, withoutParentheses } from "../../../syntax/tree.ts";
import { statementsOf } from "../../analysis/grammar.ts";
import type { PythonFile } from "../../analysis/python/file.ts";
import type { Semantics } from "../semantics.ts";
import { pythonLogic } from "./python-logic.ts";

function exitOf({ type, parent }: Node): "return" | "continue" | undefined {
  if (type !== "block") return undefined;
  if (parent?.type === "function_definition") return "return";
  return parent?.type === "for_statement" || parent?.type === "while_statement" ? "continue" : undefined;
}

export function pythonSemantics(file: PythonFile): Semantics {
  return {
    hasBraces: false,
    conditionOf: (branch) => withoutParentheses(branch.children[1]!),
    logic: pythonLogic(file),
    isBlock: ({ type }) => type === "block",
    isSequence: ({ type }) => type === "block" || type === "module",
    statementsOf,
    isPlain: (node) => siblingOf(node, -1)?.type !== ";" && siblingOf(node, 1)?.type !== ";",
    exitOf,
    // A global statement must come before every use of its name, and lifting may put the else's uses first.
    canLift: (body) => !/\b(?:global|nonlocal)\b/.test(body.text),
  };
}
