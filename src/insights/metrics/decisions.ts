import { wordList } from "../../syntax/language.ts";
import type { Node } from "../../syntax/tree.ts";
import { Role, type RoleTree } from "./roles.ts";

const LOGICAL_OPERATORS: ReadonlyMap<string, "and" | "or"> = new Map([
  ["&&", "and"],
  ["and", "and"],
  ["||", "or"],
  ["or", "or"],
]);
/** Where the grammar gives no structure, decisions are counted by these keywords. */
const BRANCHING_WORDS: ReadonlySet<string> = new Set(wordList("if elif for foreach while case catch except"));
const ENDS_OPERAND: RegExp = /(?:identifier|literal|expression)$|^[)\]]$|^(?:true|false|self|\?)$/;
const FORKS: number = Role.branch | Role.loop | Role.handler | Role.ternary | Role.decision;

/** The kind of short circuit that a token is. The `&&` of `T&& x` and the `||` of the closure `|| 1` are not any. */
export function shortCircuitAt(
  tree: RoleTree,
  { type, parent, index }: Node,
): "and" | "or" | "other" | undefined {
  if (!tree.is(parent, Role.logical | Role.unstructured)) return undefined;
  const kind = tree.language.metrics.shortCircuits?.includes(type) ? "other" : LOGICAL_OPERATORS.get(type);
  return kind && (tree.is(parent, Role.logical) || ENDS_OPERAND.test(tree.nodes[index - 1]!.type))
    ? kind
    : undefined;
}

function isDefaultArm({ text, language }: RoleTree, { start }: Node): boolean {
  const { defaultArm } = language.metrics;
  if (!defaultArm) return false;
  defaultArm.lastIndex = start;
  return defaultArm.test(text);
}

/** Whether a node adds one to the cyclomatic complexity. */
export function isDecision(tree: RoleTree, node: Node): boolean {
  if (tree.is(node, FORKS)) return true;
  if (tree.is(node, Role.arm)) return !isDefaultArm(tree, node);
  const { type, parent, children } = node;
  if (!parent || children.length > 0) return false;
  if (tree.language.metrics.decidingKeywords?.[parent.type] === type) return true;
  if (tree.is(parent, Role.unstructured) && BRANCHING_WORDS.has(type)) return true;
  return shortCircuitAt(tree, node) !== undefined;
}
