import { countIn } from "../../../syntax/spans.ts";
import { ancestorOf, childOf, type Node, withoutParentheses } from "../../../syntax/tree.ts";
import type { CFile } from "../../analysis/c/file.ts";
import { isArithmetic, type TypeKind, type Types } from "../../analysis/c/types.ts";
import { operatorOf, type Typing } from "./brace-logic.ts";

function kindOf(types: Types, expression: Node): TypeKind {
  const node = withoutParentheses(expression);
  if (node.type === "char_literal" || (node.type === "number_literal" && /^-?\d+[uUlL]*$/.test(node.text)))
    return "integer";
  if (/^[-+*/%]$/.test(operatorOf(node))) {
    const sides = [node.children[0]!, node.children[2]!];
    return sides.every((side) => kindOf(types, side) === "integer") ? "integer" : "unknown";
  }
  const shape: string[] = [];
  let named = node;
  while (named.type === "subscript_expression" || named.type === "call_expression") {
    shape.push(named.type === "call_expression" ? "function_declarator" : "array_declarator");
    named = named.children[0]!;
  }
  return named.type === "identifier" ? types.ofValue(named.text, shape) : "unknown";
}

/** The grammar knows no types, so it may take `(a) - b` for a cast and `a < b && c > (d)` for a template. */
function mayBeMisread(types: Types, node: Node): boolean {
  const { type, children } = node;
  if (type === "template_argument_list") return types.ofType(node) === "unknown";
  if (type === "cast_expression")
    return /^[-+*&]/.test(children.at(-1)!.text) && !isArithmetic(types.ofType(children[1]));
  const isOperator = type === "binary_expression" || type === "unary_expression";
  return isOperator && children.some((child) => /^(?:assignment|conditional)_/.test(child.type));
}

export function cTyping(file: CFile, types: Types): Typing {
  const isOverloaded = file.hasOverloadedLogic();
  const ordersOddly = /\boperator\s*[<>](?![<>])/.test(file.tree.text);
  const uncertain = file.tree.nodes.filter((node) => mayBeMisread(types, node));
  // In C, "true" is whatever a header makes it.
  const hasTruth =
    !file.hasOwnHeaders &&
    !["true", "false"].some((word) => file.macros.byName.has(word) || file.declared.has(word));
  const literalOf = ({ text }: Node): boolean | undefined =>
    hasTruth && (text === "true" || text === "false") ? text === "true" : undefined;
  return {
    canCombine: (node) =>
      !isOverloaded && file.needsNoParentheses(node) && file.isPlain(node) && countIn(uncertain, node) === 0,
    literalOf,
    isInteger: (node) => kindOf(types, node) === "integer",
    isDeclaredBoolean: (node) => hasTruth && kindOf(types, node) === "bool",
    givesBoolean: ({ left, operator, right }) =>
      !ordersOddly ||
      /^[=!]=$/.test(operator.type) ||
      [left, right].every((side) => isArithmetic(kindOf(types, side))),
    returnsPlainly(node) {
      const owner = ancestorOf(
        node,
        ({ type }) => type === "function_definition" || type === "lambda_expression",
      );
      const declarator = childOf(owner, "function_declarator");
      return (
        declarator !== undefined && isArithmetic(types.ofType({ start: owner!.start, end: declarator.start }))
      );
    },
    returnedBy({ type, children }) {
      if (type !== "return_statement" || children.length !== 3) return undefined;
      const value = withoutParentheses(children[1]!);
      return value.text === "1" || value.text === "0" ? value.text === "1" : literalOf(value);
    },
  };
}
