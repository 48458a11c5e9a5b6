import { groupedBy } from "../../../core/lists.ts";
import { countIn } from "../../../syntax/spans.ts";
import { childOf, type Node, siblingOf } from "../../../syntax/tree.ts";
import { declaratorsOf } from "../../analysis/c/declarations.ts";
import type { CFile } from "../../analysis/c/file.ts";
import type { Types } from "../../analysis/c/types.ts";
import { blockItemsOf, conditionOf, isSequence, mayDeclare } from "../../analysis/c/unreachable.ts";
import type { Semantics } from "../semantics.ts";
import { braceLogic } from "./brace-logic.ts";
import { cTyping } from "./c-typing.ts";

/** As in `if (a) case 2: …`, where a switch can jump past the condition. */
function hasCaseAsBody(branch: Node): boolean {
  return [branch, childOf(branch, "else_clause")].some((owner) => childOf(owner, "case_statement"));
}

function exitOf({ type, parent }: Node): "return" | "continue" | undefined {
  if (type !== "compound_statement" || !parent) return undefined;
  if (parent.is("loops", "doLoops")) return "continue";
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

export function cSemantics(file: CFile, types: Types): Semantics {
  const mentions = groupedBy(file.lexed.all, ({ text }) => text);
  const inMacros = new Set(file.macros.live.flatMap(({ uses }) => uses));
  const declared = groupedBy([...file.declared.values()].flat(), ({ owner }) => `${owner.start}`);
  const canLift = (body: Node, statement: Node): boolean => {
    const declarations = blockItemsOf(body).filter((node) => mayDeclare(file, node));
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
    // `if constexpr` has none, and nor has an `if` that declares a name which its later branches can see.
    conditionOf: (branch) =>
      file.isPlain(branch) && !hasCaseAsBody(branch) ? conditionOf(branch) : undefined,
    logic: braceLogic(file.tree, cTyping(file, types)),
    isBlock: ({ type }) => type === "compound_statement",
    isSequence,
    statementsOf: blockItemsOf,
    isPlain: (node) => file.isPlain(node),
    exitOf,
    canLift,
  };
}
