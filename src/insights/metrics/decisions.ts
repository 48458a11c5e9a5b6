import type { Nodes } from "./nodes.ts";
import { Role, type Rules } from "./rules.ts";

/** Each adds a path, as what follows it may not be run. */
const SHORT_CIRCUITS: ReadonlyMap<string, "and" | "or" | "other"> = new Map([
  ["&&", "and"],
  ["and", "and"],
  ["||", "or"],
  ["or", "or"],
  ["??", "other"],
  ["??=", "other"],
  ["&&=", "other"],
  ["||=", "other"],
]);
const BRANCHING_WORDS: ReadonlySet<string> = new Set([
  "if",
  "elif",
  "for",
  "foreach",
  "while",
  "case",
  "catch",
  "except",
]);
const ENDS_OPERAND: RegExp = /(?:identifier|literal|expression)$|^[)\]]$|^(?:true|false|self|\?)$/;
const FORKS: number = Role.branch | Role.loop | Role.handler | Role.ternary | Role.decision;

/** The kind of short circuit that a token is. The `&&` of `T&& x` and the `||` of the closure `|| 1` are not short circuits. */
export function shortCircuitAt(nodes: Nodes, node: number): "and" | "or" | "other" | undefined {
  const parent = nodes.parents[node]!;
  if (!nodes.is(parent, Role.logical | Role.unstructured)) return undefined;
  const kind = SHORT_CIRCUITS.get(nodes.type(node));
  return kind && (nodes.is(parent, Role.logical) || ENDS_OPERAND.test(nodes.type(node - 1)))
    ? kind
    : undefined;
}

function isDefault(text: string, start: number, { defaultArm }: Rules): boolean {
  if (!defaultArm) return false;
  defaultArm.lastIndex = start;
  return defaultArm.test(text);
}

/** Whether a node adds one to the cyclomatic complexity. */
export function isDecision(text: string, nodes: Nodes, node: number, rules: Rules): boolean {
  if (nodes.is(node, FORKS)) return true;
  if (nodes.is(node, Role.arm)) return !isDefault(text, nodes.starts[node]!, rules);
  if (nodes.after[node]! > node + 1) return false;
  const parent = nodes.parents[node]!;
  const type = nodes.type(node);
  if (rules.decidingKeywords?.[nodes.type(parent)] === type) return true;
  if (nodes.is(parent, Role.unstructured) && BRANCHING_WORDS.has(type)) return true;
  return shortCircuitAt(nodes, node) !== undefined;
}
