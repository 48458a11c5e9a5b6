import { isDecision, shortCircuitAt } from "./decisions.ts";
import type { Nodes } from "./nodes.ts";
import { Role, type Rules } from "./rules.ts";
import type { Units } from "./units.ts";

/** The control flow of one unit, without the functions in it. */
export interface Flow {
  decisions: number;
  /** The most loops, branches, selections and handlers that stand within one another. */
  nesting: number;
  cognitive: number;
  /** How many of its parts cost more when they are nested. */
  structures: number;
  /** Sonar's nesting level at the place where the unit stands. */
  level: number;
}

const CONTROLS: number = Role.branch | Role.loop | Role.switch | Role.handler;

function previousToken(nodes: Nodes, node: number): number {
  let before = node - 1;
  while (nodes.is(before, Role.comment) || nodes.is(nodes.parents[before]!, Role.comment)) before--;
  return before;
}

function isElseIf(nodes: Nodes, node: number): boolean {
  if (!nodes.is(node, Role.branch)) return false;
  return nodes.is(node, Role.elseIf) || nodes.type(previousToken(nodes, node)) === "else";
}

function jumpsToLabel(nodes: Nodes, node: number): boolean {
  if (nodes.type(node + 1) === "goto") return true;
  return nodes.after[node]! > node + 2 && nodes.is(node + 2, Role.label);
}

/** Sonar counts one for each run of like logical operators. Brackets do not end a run; a negation does. */
function logicalRuns(nodes: Nodes, operators: readonly number[], onRun: (operator: number) => void): void {
  const logical = new Set(operators.map((operator) => nodes.parents[operator]!));
  const tops = new Map<number, number>();
  for (const expression of [...logical].sort((a, b) => a - b)) {
    let outer = nodes.parents[expression]!;
    while (nodes.type(outer) === "parenthesized_expression") outer = nodes.parents[outer]!;
    tops.set(expression, tops.get(outer) ?? expression);
  }
  const latest = new Map<number, string | undefined>();
  for (const operator of operators) {
    const top = tops.get(nodes.parents[operator]!)!;
    const kind = shortCircuitAt(nodes, operator);
    if (latest.get(top) !== kind) onRun(operator);
    latest.set(top, kind);
  }
}

/** Cyclomatic and cognitive complexity and nesting, for each unit. Recursion is not yet counted. */
export function flowsOf(text: string, nodes: Nodes, { all, ofNode }: Units, rules: Rules): Flow[] {
  const flows = all.map((): Flow => ({ decisions: 0, nesting: 0, cognitive: 0, structures: 0, level: 0 }));
  const levels = new Int32Array(nodes.count);
  const depths = new Int32Array(nodes.count);
  const operators: number[] = [];
  for (let node = 1; node < nodes.count; node++) {
    const parent = nodes.parents[node]!;
    // The condition of an `#if` is settled before the program runs.
    if (node === parent + 2 && nodes.is(parent, Role.directive)) {
      node = nodes.after[node]! - 1;
      continue;
    }
    const flow = flows[ofNode[node]!]!;
    const elseIf = isElseIf(nodes, node);
    // An `else` with a node of its own passes the nesting of its branch or loop on to its body.
    const isBody =
      !elseIf && nodes.is(node, Role.statement) && (nodes.is(parent, CONTROLS) || isOtherwise(nodes, parent));
    const inExpression =
      (nodes.is(parent, Role.lambda) && all[ofNode[parent]!]!.node !== parent) ||
      nodes.is(parent, Role.ternary);
    levels[node] = levels[parent]! + Number(isBody || inExpression);
    depths[node] = depths[parent]! + Number(isBody);
    if (ofNode[node] !== ofNode[parent]) {
      flow.level = levels[node]!;
      levels[node] = depths[node] = 0;
    }

    if (isDecision(text, nodes, node, rules)) {
      flow.decisions++;
      const kind = shortCircuitAt(nodes, node);
      if (kind === "and" || kind === "or") operators.push(node);
    }
    if (nodes.is(node, CONTROLS)) flow.nesting = Math.max(flow.nesting, depths[node]! + 1);
    // The `else` of an `else if` is counted, and its `if` is not.
    if (nodes.is(node, CONTROLS | Role.ternary) && !elseIf) {
      flow.cognitive += 1 + levels[node]!;
      flow.structures++;
    } else if (nodes.is(node, Role.jump)) flow.cognitive += Number(jumpsToLabel(nodes, node));
    else if (nodes.type(node) === "else" || nodes.type(node) === "elif")
      flow.cognitive += Number(!nodes.is(parent, Role.ternary));
  }
  logicalRuns(nodes, operators, (operator) => flows[ofNode[operator]!]!.cognitive++);
  return flows;
}

function isOtherwise(nodes: Nodes, node: number): boolean {
  return nodes.type(node) === "else_clause" && nodes.is(nodes.parents[node]!, CONTROLS);
}
