import { countIn, outermost } from "../../../syntax/spans.ts";
import { childOf, type Node, withoutParentheses } from "../../../syntax/tree.ts";
import type { Unreachable } from "../findings.ts";
import { alwaysJumps } from "../statements.ts";
import type { CFile } from "./file.ts";

/** Any of these makes its function a coroutine, even if it never runs. */
const COROUTINE: RegExp = /\bco_(?:return|yield|await)\b/;

export function isSequence({ type, parent }: Node): boolean {
  return (
    type === "case_statement" ||
    (type === "compound_statement" && parent?.type !== "parenthesized_expression")
  );
}

/** The statements of a block or of a case; any other statement stands alone. */
export function blockItemsOf(node: Node): readonly Node[] {
  if (node.type === "case_statement") return node.children.slice(childOf(node, ":")!.place + 1);
  return node.type === "compound_statement" ? node.children.slice(1, -1) : [node];
}

/** The expression between the parentheses of an if or a while, unless they hold a declaration too. */
export function conditionOf(node: Node): Node | undefined {
  const clause = node.children[1];
  if (clause?.type !== "condition_clause" && clause?.type !== "parenthesized_expression") return undefined;
  const inner = clause.children[1]!;
  return clause.children.length === 3 && !/declaration|statement/.test(inner.type) ? inner : undefined;
}

/** Whether a statement may bring a name into its block. The grammar reads some declarations as expressions. */
export function mayDeclare(file: CFile, node: Node): boolean {
  if (node.type === "labeled_statement" || node.type === "attributed_statement") return true;
  if (node.type !== "expression_statement") return !/(?:_statement|_loop)$/.test(node.type);
  const [first] = file.tokensIn({ start: node.start, end: node.start + 1 });
  const isTypeFirst =
    file.macros.byName.has(first!.text) || file.declared.get(first!.text)?.some(({ isType }) => isType);
  const isEffect = ({ type, children }: Node): boolean => {
    if (type === "comma_expression") return isEffect(children[0]!);
    if (type === "binary_expression") return /^(?:<<|>>)$/.test(children[1]!.type) && isEffect(children[0]!);
    return (
      type !== "template_function" &&
      (!/^(?:assignment|call)_expression$/.test(type) || isEffect(children[0]!))
    );
  };
  return isTypeFirst === true || !isEffect(node.children[0]!);
}

export function unreachableInC(file: CFile): Unreachable[] {
  const { nodes } = file.tree;
  const entries = nodes.filter(({ type }) => type === "labeled_statement" || type === "case_statement");
  const isClosed = (node: Node): boolean => countIn(entries, node) === 0 && file.isPlain(node);
  const isNever = (node: Node): boolean => {
    if ((node.type !== "if_statement" && node.type !== "while_statement") || childOf(node, "else_clause"))
      return false;
    const condition = conditionOf(node);
    return (
      condition !== undefined &&
      /^(?:0|false)$/.test(withoutParentheses(condition).text) &&
      !file.macros.byName.has("false") &&
      isClosed(node)
    );
  };
  // A return can settle the type of a lambda or of a function that is declared auto.
  const isDeduced = (node: Node): boolean => {
    let owner: Node | undefined = node;
    while (owner && owner.type !== "lambda_expression" && owner.type !== "function_definition")
      owner = owner.parent;
    return (
      file.isCpp &&
      !childOf(owner, "primitive_type", "sized_type_specifier") &&
      file.tree.nodesIn(node).some(({ type }) => type === "return_statement")
    );
  };
  const isInert = (node: Node): boolean => !COROUTINE.test(node.text) && !isDeduced(node);
  return outermost(
    nodes.filter(isSequence).flatMap((sequence) => {
      const statements = blockItemsOf(sequence);
      const found = statements.filter(isNever).map((node): Unreachable => {
        // A label needs a statement after it.
        const isRemovable = isInert(node) && sequence.type !== "case_statement";
        return { start: node.start, end: node.end, cause: "false-condition", isRemovable };
      });
      const jump = statements.findIndex((node) => alwaysJumps(node, file.tree) && file.isPlain(node));
      const rest = jump < 0 ? [] : statements.slice(jump + 1);
      const reopened = rest.findIndex((node) => !isClosed(node));
      const dead = reopened < 0 ? rest : rest.slice(0, reopened);
      // A break that closes a case is a convention, and a stray semicolon is no code.
      if (
        dead.every(
          ({ text, type }) =>
            text === ";" || (type === "break_statement" && sequence.type === "case_statement"),
        )
      )
        return found;
      const isScopeOver = reopened < 0 && sequence.type !== "case_statement";
      const isRemovable = dead.every(
        (node) =>
          isInert(node) && node.type !== "function_definition" && (isScopeOver || !mayDeclare(file, node)),
      );
      return [...found, { start: dead[0]!.start, end: dead.at(-1)!.end, cause: "jump", isRemovable }];
    }),
  );
}
