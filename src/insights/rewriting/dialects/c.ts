import { groupedBy } from "../../../core/lists.ts";
import { countIn } from "../../../syntax/spans.ts";
import type { Node } from "../../../syntax/tree.ts";
import { childOf, siblingOf } from "../../../syntax/tree.ts";
import { declaratorsOf } from "../../analysis/c/declarations.ts";
import type { CFile } from "../../analysis/c/file.ts";
import type { Types } from "../../analysis/c/types.ts";
import { conditionOf, isSequence, jumps, mayDeclare, statementsOf } from "../../analysis/c/unreachable.ts";
import type { Branch, Conditional, Dialect } from "../dialect.ts";
import { braceLogic } from "./brace-logic.ts";
import { cTyping } from "./c-typing.ts";

const LOOP: RegExp = /^(?:for_statement|for_range_loop|while_statement|do_statement)$/;

/** Nothing for `if constexpr`, or where a condition declares a name that the later branches can see. */
function conditionalOf(node: Node): Conditional | undefined {
  const branches: Branch[] = [];
  let keyword = node.children[0]!;
  for (let arm = node; ; ) {
    const condition = conditionOf(arm);
    if (!condition) return undefined;
    branches.push({ keyword, condition, body: arm.children[2]! });
    const otherwise = childOf(arm, "else_clause");
    if (!otherwise) return { node, branches };
    [keyword, arm] = [otherwise.children[0]!, otherwise.children[1]!];
    if (arm.type !== "if_statement") return { node, branches: [...branches, { keyword, body: arm }] };
  }
}

function exitOf({ type, parent }: Node): "return" | "continue" | undefined {
  if (type !== "compound_statement" || !parent) return undefined;
  if (LOOP.test(parent.type)) return "continue";
  const isVoid = parent.type === "function_definition" && childOf(parent, "primitive_type")?.text === "void";
  const declarator = childOf(parent, "function_declarator");
  // The tree leaves out the `*` of a K&R function.
  return isVoid &&
    declarator &&
    !parent.text.slice(0, declarator.start - parent.start).includes("*") &&
    !childOf(declarator, "parenthesized_declarator") &&
    !/^main\b/.test(declarator.text)
    ? "return"
    : undefined;
}

export function cDialect(file: CFile, types: Types): Dialect {
  const mentions = groupedBy(file.lexed.all, ({ text }) => text);
  const inMacros = new Set(file.macros.live.flatMap(({ uses }) => uses));
  const declared = groupedBy([...file.declared.values()].flat(), ({ owner }) => `${owner.start}`);
  const canLift = (body: Node, statement: Node): boolean => {
    const declarations = statementsOf(body).filter((node) => mayDeclare(file, node));
    if (declarations.length === 0) return true;
    // C89 wants declarations first, and a later statement would see the names and put off their destructors.
    const block = statement.parent!;
    if (!file.isCpp || block.type !== "compound_statement" || siblingOf(statement, 1)?.type !== "}")
      return false;
    // A function's parameters and a loop's variable share the scope of its block.
    const owner = block.parent?.type === "compound_statement" ? block : block.parent!;
    const before = {
      start: (owner.type === "else_clause" ? owner.parent! : owner).start,
      end: statement.start,
    };
    return declarations.every((node) => {
      const names = (declared.get(`${node.start}`) ?? [])
        .filter(({ owner }) => owner === node)
        .map(({ name }) => name);
      const isFresh = (name: string): boolean =>
        !inMacros.has(name) && !file.macros.byName.has(name) && countIn(mentions.get(name)!, before) === 0;
      return (
        node.type === "declaration" &&
        names.length === declaratorsOf(node).length &&
        names.every(isFresh) &&
        !/[{]/.test(node.children[0]!.text)
      );
    });
  };
  return {
    hasBraces: true,
    conditionals: file.tree.nodes
      .filter(
        (node) => node.type === "if_statement" && node.parent?.type !== "else_clause" && file.isPlain(node),
      )
      .flatMap((node) => conditionalOf(node) ?? []),
    logic: braceLogic(file.tree, cTyping(file, types)),
    isBlock: ({ type }) => type === "compound_statement",
    isSequence,
    statementsOf,
    isPlain: (node) => file.isPlain(node),
    jumps,
    exitOf,
    canLift,
  };
}
