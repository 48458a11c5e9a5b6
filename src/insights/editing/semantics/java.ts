import { groupedBy } from "../../../core/lists.ts";
import { countIn } from "../../../syntax/spans.ts";
import {
  ancestorOf,
  childOf,
  type Node,
  siblingOf,
  type Tree,
  withoutParentheses,
} from "../../../syntax/tree.ts";
import type { Semantics } from "../semantics.ts";
import { braceLogic, type Typing } from "./brace-logic.ts";

const DECLARING: RegExp =
  /^(?:variable_declarator|formal_parameter|enhanced_for_statement|inferred_parameters|lambda_expression|catch_formal_parameter|resource|instanceof_expression|type_pattern|record_pattern_component)$/;

function statementsOf(body: Node): readonly Node[] {
  return body.type === "block" ? body.children.slice(1, -1) : [body];
}

/** A name's type, where every declaration of it in the file agrees. */
function typesIn({ nodes }: Tree): (expression: Node) => string | undefined {
  const names = nodes.filter(({ type, parent }) => type === "identifier" && DECLARING.test(parent!.type));
  const declared = names.filter((name) => !/^[=:]$|^->$/.test(siblingOf(name, -1)?.type ?? ""));
  const typeOf = ({ parent }: Node): string => {
    const owner = parent!.type === "variable_declarator" ? parent!.parent! : parent!;
    const isPlain = !childOf(parent, "dimensions") && owner.type !== "spread_parameter";
    return (isPlain && childOf(owner, "boolean_type", "integral_type")?.type) || "unknown";
  };
  const all = [...groupedBy(declared, ({ text }) => text)].map(
    ([name, some]) => [name, new Set(some.map(typeOf))] as const,
  );
  const agreed = new Map(
    all.flatMap(([name, types]) => (types.size === 1 ? [[name, [...types][0]!] as const] : [])),
  );
  return ({ type, text }) => (type === "identifier" ? agreed.get(text) : undefined);
}

function javaTyping(tree: Tree, isPlain: (node: Node) => boolean): Typing {
  const typeOf = typesIn(tree);
  const literalOf = ({ type }: Node): boolean | undefined =>
    type === "true" || type === "false" ? type === "true" : undefined;
  const returnsPlainly = (node: Node): boolean => {
    const owner = ancestorOf(
      node,
      ({ type }) => type === "method_declaration" || type === "lambda_expression",
    );
    return owner?.type === "method_declaration" && childOf(owner, "boolean_type") !== undefined;
  };
  // A name that is not declared where it is used may be an inherited field of another type.
  const inherits =
    tree.nodes.some(({ type }) => type === "superclass" || type === "super_interfaces") ||
    /\bimport\s+static\b/.test(tree.text);
  return {
    canCombine: isPlain,
    literalOf,
    isInteger: (node) =>
      node.type === "decimal_integer_literal" || (!inherits && typeOf(node) === "integral_type"),
    // Whatever stands as a whole condition is a boolean, or is unboxed to one.
    isDeclaredBoolean: (node) =>
      node.parent?.parent?.type === "if_statement" || (!inherits && typeOf(node) === "boolean_type"),
    givesBoolean: () => true,
    returnsPlainly,
    returnedBy: ({ type, children }) =>
      type === "return_statement" && children.length === 3
        ? literalOf(withoutParentheses(children[1]!))
        : undefined,
  };
}

export function javaSemantics(tree: Tree): Semantics {
  // The scope of a pattern's variable depends on which branches can end.
  const patterns = tree.nodes.filter(
    ({ type, children }) =>
      type === "instanceof_expression" && (children.length > 3 || children[2]!.type === "record_pattern"),
  );
  const isPlain = (node: Node): boolean => countIn(patterns, node) === 0;
  return {
    hasBraces: true,
    conditionOf: (branch) => (isPlain(branch) ? branch.children[1]!.children[1] : undefined),
    logic: braceLogic(tree, javaTyping(tree, isPlain)),
    isBlock: ({ type }) => type === "block",
    isSequence: ({ type }) => type === "block",
    statementsOf,
    isPlain,
    exitOf({ type, parent }) {
      if (type !== "block") return undefined;
      if (parent!.is("loops", "doLoops")) return "continue";
      return parent!.type === "method_declaration" && childOf(parent, "void_type") ? "return" : undefined;
    },
    // A local cannot hide an earlier one, but could hide a field from a later statement.
    canLift: (body, statement) =>
      siblingOf(statement, 1)?.type === "}" ||
      !statementsOf(body).some(({ type }) => type.endsWith("declaration")),
  };
}
