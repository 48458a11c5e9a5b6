import type { Nodes } from "./nodes.ts";
import { Role } from "./rules.ts";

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

/** The kind of short circuit that a token is. The `&&` of `T&& x` and the `||` of Rust's `|| 1` are none. */
export function shortCircuitAt(nodes: Nodes, node: number): "and" | "or" | "other" | undefined {
  const parent = nodes.parents[node]!;
  if (!nodes.is(parent, Role.binary | Role.loose)) return undefined;
  const kind = SHORT_CIRCUITS.get(nodes.type(node));
  return kind && (nodes.is(parent, Role.binary) || ENDS_OPERAND.test(nodes.type(node - 1)))
    ? kind
    : undefined;
}

function isDefault(nodes: Nodes, arm: number): boolean {
  let first = arm + 1;
  if (nodes.type(arm) === "case_clause") first++;
  if (/^(?:case|match)_pattern$/.test(nodes.type(first))) {
    // A bare name catches everything in Python. In Rust it may be a constant.
    const isCapture = nodes.type(first + 1) === "dotted_name" && nodes.after[first] === first + 3;
    const isAlone = nodes.type(nodes.after[first]!) !== ",";
    return isAlone && (isCapture || nodes.type(first + 1) === "_");
  }
  return nodes.type(first) === "default" || nodes.type(first) === "discard";
}

/** Whether a node adds one to the cyclomatic complexity. */
export function isDecision(nodes: Nodes, node: number): boolean {
  if (nodes.is(node, FORKS)) return true;
  if (nodes.is(node, Role.arm)) return !isDefault(nodes, node);
  if (nodes.after[node]! > node + 1) return false;
  const parent = nodes.parents[node]!;
  const type = nodes.type(node);
  // Rust's guards and `let … else` have no node of their own.
  if (type === "if" && nodes.type(parent) === "match_pattern") return true;
  if (type === "else") return nodes.type(parent) === "let_declaration";
  if (nodes.is(parent, Role.loose) && BRANCHING_WORDS.has(type)) return true;
  return shortCircuitAt(nodes, node) !== undefined;
}
