import type { Node } from "../../../syntax/tree.ts";
import type { PythonFile } from "./file.ts";

const LARGEST: number = 1e300;

/** An expression's value, if it is arithmetic on numbers that cannot fail. */
function numberOf({ type, text, children }: Node): number | undefined {
  if (type === "integer" || type === "float") return Number(text) < LARGEST ? Number(text) : undefined;
  if (type === "parenthesized_expression") return numberOf(children[1]!);
  if (type === "unary_operator" && text[0] === "-") {
    const value = numberOf(children[1]!);
    return value === undefined ? undefined : -value;
  }
  if (type !== "binary_operator") return undefined;
  const [a, b] = [numberOf(children[0]!), numberOf(children[2]!)];
  if (a === undefined || b === undefined) return undefined;
  const isWhole = !/[.eE/-]/.test(text);
  const results: Record<string, number | undefined> = {
    "+": a + b,
    "-": a - b,
    "*": a * b,
    "/": a / b,
    "**": a ** b,
    "<<": isWhole ? a * 2 ** b : undefined,
  };
  const result = results[children[1]!.type];
  const dividesBySum = children[1]!.type === "/" && children[2]!.children.length > 0;
  return result !== undefined && Math.abs(result) < LARGEST && !dividesBySum ? result : undefined;
}

function itemsOf({ children }: Node): Node[] {
  return children.filter(({ type }) => !/^[()[\]{},]$/.test(type));
}

function isScalar(node: Node): boolean {
  if (node.type === "string") return !node.children.some(({ type }) => type === "interpolation");
  return /^(?:true|false|none)$/.test(node.type) || numberOf(node) !== undefined;
}

/** Whether an expression is built of literals alone, so that working it out changes nothing and cannot fail. */
export function isPure(file: PythonFile, node: Node): boolean {
  switch (node.type) {
    case "list":
    case "tuple":
    case "expression_list":
      return itemsOf(node).every((item) => isPure(file, item));
    case "set":
      return itemsOf(node).every(isScalar);
    case "dictionary":
      return itemsOf(node).every(
        ({ type, children }) => type === "pair" && isScalar(children[0]!) && isPure(file, children[2]!),
      );
    case "call":
      return (
        /^(?:(?:list|dict|set|tuple)\(\)|float\((["'])-?inf\1\))$/.test(node.text) &&
        file.isBuiltIn(node.children[0]!.text)
      );
    default:
      return isScalar(node);
  }
}
